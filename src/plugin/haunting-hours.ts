import cron from 'node-cron'

const MS_PER_MINUTE = 60_000

/** Whether a moment falls in a minute that one of the schedules matches. With no schedules, every moment does. */
export class HauntingHours {
  private last = { minute: NaN, isOpen: true }

  constructor(
    private readonly schedules: readonly string[],
    private readonly timeZone: string,
  ) {}

  include(nowMs: number): boolean {
    const minute = Math.floor(nowMs / MS_PER_MINUTE)
    if (this.schedules.length > 0 && minute !== this.last.minute) {
      const start = new Date(minute * MS_PER_MINUTE)
      this.last = { minute, isOpen: this.schedules.some((schedule) => this.matches(schedule, start)) }
    }
    return this.last.isOpen
  }

  private matches(schedule: string, start: Date): boolean {
    // Hours go by whole minutes, so a seconds field has no say.
    const byMinute = schedule.trim().split(/\s+/).slice(-5).join(' ')
    const task = cron.createTask(byMinute, () => undefined, { timezone: this.timeZone })
    const isMatch = task.match(start)
    void task.destroy()
    return isMatch
  }
}
