import { findOrInstallChromium } from '../../scripts/harness/chromium.ts'

export default function (project) {
  project.provide('chromium', findOrInstallChromium())
}
