// Dread's own face and sounds. Only `dread resource-pack` loads this folder, and the encoders with it.
import { ENGLISH_CODE } from '../../../messages/languages/codes.js'
import { LanguageLibrary } from '../../../messages/languages/library.js'
import type { Translate } from '../../../messages/translate.js'
import { PACK_FACE } from '../../commands/pack-face.js'
import { asPattern } from '../../commands/text.js'
import { advancementTexts } from '../datapack/advancements.js'
import { encodeOgg, encodePng } from './encoding.js'
import { paintFace } from './face/index.js'
import { manifest } from './manifest.js'
import { SOUND_NAMES, takesOf } from './sounds/index.js'

export { encodeZip } from './encoding.js'

const ASSETS = 'assets/dread'
/** Each look of the face is a glyph in a font of our own, so these letters stand for nothing else. */
const GLYPHS = [
  { face: 'whole', letter: 'a' },
  { face: 'mouth', letter: 'b' },
] as const

/** Each file, by its path from the pack's root. Throws an `InputError` for a version that is no supported release. */
export async function generateResourcePack(
  version: string,
  languages = new LanguageLibrary(),
  serverCode = ENGLISH_CODE,
): Promise<ReadonlyMap<string, Uint8Array>> {
  const description = languages.translatorOf(serverCode)('pack.description')
  const languageFiles = languages.offered.map(
    ({ code }) => [`${ASSETS}/lang/${code}.json`, json(language(languages.translatorOf(code)))] as const,
  )
  return new Map([
    ['pack.mcmeta', json(manifest(version, description))],
    ...languageFiles,
    ...(await faceFiles()),
    ...(await soundFiles()),
  ])
}

/** A client reads the file of its game's language, and American English if there is none. */
function language(t: Translate): Record<string, string> {
  const texts = [
    ...GLYPHS.map(({ face, letter }) => [PACK_FACE.keyOf(face), letter] as const),
    ...SOUND_NAMES.map((name) => [subtitleKey(name), asPattern(t(`pack.subtitle.${name}`))] as const),
    ...advancementTexts(t).map(({ translate, fallback }) => [translate, fallback] as const),
  ]
  return Object.fromEntries(texts)
}

async function faceFiles(): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>()
  for (const { face } of GLYPHS) files.set(`${ASSETS}/textures/font/${face}.png`, await encodePng(paintFace(face)))
  const providers = GLYPHS.map(({ face, letter }) => ({
    type: 'bitmap',
    file: `dread:font/${face}.png`,
    height: PACK_FACE.height,
    ascent: PACK_FACE.ascent,
    chars: [letter],
  }))
  return files.set(`assets/${PACK_FACE.font.replace(':', '/font/')}.json`, json({ providers }))
}

async function soundFiles(): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>()
  const events: Record<string, object> = {}
  for (const name of SOUND_NAMES) {
    const takes = takesOf(name).map((samples, index) => ({ samples, file: `${name}${index + 1}` }))
    for (const { samples, file } of takes) files.set(`${ASSETS}/sounds/${file}.ogg`, await encodeOgg(samples))
    events[name] = { subtitle: subtitleKey(name), sounds: takes.map(({ file }) => `dread:${file}`) }
  }
  return files.set(`${ASSETS}/sounds.json`, json(events))
}

function subtitleKey(sound: string): string {
  return `subtitles.dread.${sound}`
}

function json(value: object): Uint8Array {
  return Buffer.from(`${JSON.stringify(value, undefined, 2)}\n`)
}
