import type { Cell } from '../../../core/space.js'
import type { Appearance } from '../../../haunting/rules/appearance.js'
import type { BodyModel } from '../../../haunting/rules/body/body.js'
import type { FigureBodies } from '../../../ports/figure-bodies.js'
import type { Figure } from '../../../ports/game-server.js'
import type { Channel } from '../../transports/transport.js'
import type { MinecraftGameServer } from '../game-server.js'
import { BodyStore } from './body-store.js'
import { DisplayBody } from './display-body.js'
import { MobBody } from './mob-body.js'
import type { WornBody } from './worn-body.js'

/** Gives each figure the body that is in force when it is shown. It keeps that one through a reload. */
export class MinecraftBodies implements FigureBodies {
  private readonly store = new BodyStore()
  private readonly worn = new WeakMap<Figure, WornBody>()

  constructor(
    private readonly server: Pick<MinecraftGameServer, 'session' | 'showFigure'>,
    private readonly bodyInForce: () => BodyModel | 'mob',
    private readonly isPackInUse: () => boolean = () => false,
  ) {}

  /** Stores the body on the server ahead of the first scare, which would otherwise wait for that. */
  async prepare(): Promise<void> {
    const body = this.bodyInForce()
    const channel = this.server.session?.connection.channel
    if (channel && body !== 'mob') await this.store.ensure(channel, body)
  }

  async show(figure: Figure, cell: Cell, yaw: number, appearance: Appearance): Promise<boolean> {
    const body = this.bodyInForce()
    const channel = this.server.session?.connection.channel
    if (!channel) return false
    if (body === 'mob') return this.showMob(channel, figure, cell, yaw, appearance)

    const stored = await this.store.ensure(channel, body)
    if (!stored) return false
    const displays = new DisplayBody(channel.scare, figure, stored, appearance, this.isPackInUse())
    this.worn.set(figure, displays)
    const isShown = await displays.summon(cell, yaw, this.server.session?.datapack === 'running')
    // Someone may have cleared the storage.
    if (!isShown) this.store.doubt()
    return isShown
  }

  change(figure: Figure, appearance: Appearance): number {
    return this.worn.get(figure)?.change(appearance) ?? 0
  }

  jump(figure: Figure, cell: Cell, yaw: number): number {
    return this.worn.get(figure)?.jump(cell, yaw) ?? 0
  }

  stride(figure: Figure): number {
    return this.worn.get(figure)?.stride() ?? 0
  }

  gaze(figure: Figure): number {
    return this.worn.get(figure)?.gaze() ?? 0
  }

  confront(figure: Figure): void {
    this.worn.get(figure)?.confront()
  }

  private showMob(channel: Channel, figure: Figure, cell: Cell, yaw: number, appearance: Appearance): Promise<boolean> {
    const isShown = this.server.showFigure(figure, cell, yaw)
    const mob = new MobBody(channel.scare, figure)
    this.worn.set(figure, mob)
    mob.change(appearance)
    return isShown
  }
}
