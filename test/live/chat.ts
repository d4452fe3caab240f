import { until } from './waiting.ts'

/** What the plugin says is plain text. The server's own messages all have a translation key. */
const isSaid = (message) => !JSON.stringify(message.json).includes('"translate"')

/** A player's chat as they read it, from one message on. */
export function chatOf(client, from = 0) {
  return client.messages.slice(from).filter(isSaid).map(String)
}

/** Waits for a line, and gives all of the chat since that message. */
export async function reads(client, pattern, from = 0) {
  await until(`${client.name} to read ${pattern}`, () => chatOf(client, from).some((line) => pattern.test(line)))
  return chatOf(client, from).join('\n')
}

/**
 * Types a trigger command and waits for a line of the answer. The game refuses a trigger until the plugin has turned it
 * on again, and then a player tries once more.
 */
export async function trigger(client, command, answer) {
  const from = client.messages.length
  const isAnswered = () => chatOf(client, from).some((line) => answer.test(line))
  while (!isAnswered()) {
    const [index, { age }] = [client.messages.length, client.bot.time]
    const isRefused = () =>
      client.messages.slice(index).some(({ json }) => /trigger\.failed/.test(JSON.stringify(json)))
    client.bot.chat(command)
    await until(`${answer} for ${command}`, () => isAnswered() || (isRefused() && client.bot.time.age > age))
  }
  return reads(client, answer, from)
}

/** Runs the command of the newest button with that label, as the game does on a click. */
export async function click(client, label, answer) {
  const button = await until(`a [${label}] button`, () =>
    client.messages.findLast((message) => String(message).startsWith(`[${label}]`)),
  )
  return trigger(client, button.json.clickEvent.value, answer)
}
