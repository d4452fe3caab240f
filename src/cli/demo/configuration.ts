import path from 'node:path'
import { loadSettings, type Setup } from '../../app/setup.js'
import type { SettingsSource } from '../../app/start.js'
import type { Settings, SettingsInput } from '../../config/settings/index.js'
import { readScares } from '../../haunting/content/scares-file.js'
import { demoSettings, type Chapter } from './settings.js'

/** What the admin has written for the demo. */
export interface OwnFiles extends Pick<Setup, 'scares' | 'dataFolder'> {
  /** Only with `--config`: a plugin.json that happens to lie in the folder is a real server's. */
  readonly settings: Settings | undefined
}

interface Options {
  readonly config?: string
  readonly data: string
  readonly port: number
}

export async function readOwnFiles(options: Options): Promise<OwnFiles> {
  const dataFolder = path.resolve(options.data)
  const settings = options.config === undefined ? undefined : (await loadSettings(options)).settings
  return { settings, scares: await readScares(dataFolder), dataFolder }
}

/** Stands in for plugin.json, so that `reload` keeps the tour's chapter and `admin` writes to nobody's file. */
export class DemoConfiguration implements SettingsSource {
  private chapter: Chapter = 'showcase'
  private readonly admins: Set<string>

  constructor(
    private readonly options: Options,
    private readonly server: NonNullable<SettingsInput['server']>,
    private own: OwnFiles,
  ) {
    this.admins = new Set(own.settings?.admins)
  }

  get setup(): Setup {
    const { settings: own, scares, dataFolder } = this.own
    const settings = demoSettings(this.chapter, this.server, own, this.options.port === 0)
    return { settings: { ...settings, admins: [...this.admins] }, scares, dataFolder, configFile: undefined }
  }

  turnTo(chapter: Chapter): Setup {
    this.chapter = chapter
    return this.setup
  }

  async read(): Promise<Setup> {
    this.own = await readOwnFiles(this.options)
    return this.setup
  }

  saveAdmin(uuid: string, isAdmin: boolean): Promise<void> {
    if (isAdmin) this.admins.add(uuid)
    else this.admins.delete(uuid)
    return Promise.resolve()
  }
}
