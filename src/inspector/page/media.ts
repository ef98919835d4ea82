import { useLayoutEffect, useMemo, useState } from 'preact/hooks'

/** As in the styles. */
export const NARROW = '(max-width: 900px)'

export function useMedia(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query])
  const [matches, setMatches] = useState(list.matches)
  useLayoutEffect(() => {
    list.onchange = () => setMatches(list.matches)
    return () => void (list.onchange = null)
  }, [list])
  return matches
}
