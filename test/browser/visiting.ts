import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from './chromium.ts'

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true }

let browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser?.close())

/** Opens the dashboard. `expectNoFaults` is for errors, dialogs and requests to any other host. */
export async function visit(url, options = { viewport: { width: 1360, height: 900 } }) {
  const page = await browser.newPage(options)
  onTestFinished(() => page.close())
  const faults = []
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()))
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('dialog', (dialog) => faults.push(`A dialog: ${dialog.message()}`))
  page.on(
    'request',
    (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(`A request for ${request.url()}`),
  )
  await page.goto(url)
  return {
    page,
    textOf: (selector) => expect.poll(async () => (await page.locator(selector).allTextContents()).join('\n')),
    countOf: (selector) => expect.poll(() => page.locator(selector).count()),
    expectNoFaults: () => expect(faults).toEqual([]),
    /** What reaches past the screen's edge, whether it would scroll the page or be cut off by its panel. */
    overflowing: () =>
      page.evaluate((width) => {
        const isWide = (element) => !element.ownerSVGElement && element.getBoundingClientRect().right > width + 0.5
        const wide = [...document.querySelectorAll('body *')].filter(isWide).map((element) => element.outerHTML)
        return document.documentElement.scrollWidth > width ? ['the page', ...wide] : wide
      }, options.viewport.width),
  }
}
