// Where the user is. It lives in the address, so that a reload, Back and a copied link all lead to it.
import { useEffect, useRef, useState } from 'preact/hooks'

const FIELDS = [
  'view',
  'owner',
  'filter',
  'show',
  'since',
  'until',
  'offset',
  'job',
  'run',
  'panel',
  'theme',
] as const

/** An empty field has its default. */
export interface Place extends Record<(typeof FIELDS)[number], string> {
  /** The user came for this job, as by a reload, Back or a link, so no other may stand in for it. */
  isJobSought: boolean
}

/**
 * `step` is one that Back undoes, and so is a whole run of `typing` or of `keys`.
 * `aside` is a change that the user would not think of as a move.
 */
export type Go = (change: Partial<Place>, how?: 'step' | 'typing' | 'keys' | 'aside') => void

function placeInAddress(): Place {
  const query = new URLSearchParams(location.search)
  const fields = Object.fromEntries(FIELDS.map((field) => [field, query.get(field) ?? '']))
  return { ...fields, isJobSought: fields.job !== '' } as Place
}

function addressOf(place: Place): string {
  const query = new URLSearchParams(location.search)
  for (const field of FIELDS) {
    if (place[field]) query.set(field, place[field].toWellFormed())
    else query.delete(field)
  }
  return `?${query}`
}

export function usePlace(): [Place, Go] {
  const [place, setPlace] = useState(placeInAddress)
  const latest = useRef({ place, how: 'step' })
  const moveTo = (place: Place, how: string): void => setPlace((latest.current = { place, how }).place)

  const go: Go = (change, how = 'step') => {
    const before = latest.current
    const isJobSought = how === 'aside' && before.place.isJobSought
    moveTo({ ...before.place, isJobSought, ...change }, how === 'aside' ? before.how : how)
    const address = addressOf(latest.current.place)
    if (address === location.search) return
    const isNewStep = how === 'step' || (how !== 'aside' && how !== before.how)
    history[isNewStep ? 'pushState' : 'replaceState'](null, '', address)
  }

  useEffect(() => {
    addEventListener('popstate', () => {
      const { theme } = latest.current.place
      moveTo(placeInAddress(), 'step')
      go({ theme }, 'aside')
    })
  }, [])
  return [place, go]
}
