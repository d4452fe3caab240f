import fs from 'node:fs'
import { chromium } from 'playwright-core'

/** The system's own. Nothing is downloaded. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium'
  if (!fs.existsSync(executablePath)) {
    throw new Error(`There is no ${executablePath}. Install Debian's chromium, or set CHROMIUM to where yours is.`)
  }
  return chromium.launch({ executablePath })
}
