// Strings only ever become text nodes and attribute values, so outside text cannot become markup.
export type Child = Node | string | false | undefined
type Attributes = Readonly<Record<string, string | number | boolean>>

/** `tag` can carry classes, as in `p.why.quiet`. */
export function html(tag: string, attributes: Attributes = {}, ...children: Child[]): Element {
  return make('http://www.w3.org/1999/xhtml', tag, attributes, children)
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): Element {
  return make('http://www.w3.org/2000/svg', tag, attributes, children)
}

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id)
  if (element instanceof kind) return element
  throw new Error(`The page has no #${id}.`)
}

/**
 * Changes only what differs, so that focus, scrolling and selected text outlast an update. A child with a `data-key`
 * stays the same element wherever it moves in the list.
 */
export function show(id: string, ...children: Child[]): void {
  mend(byId(id, Element), nodesOf(children))
}

/** One button of a group. `onChoice` hears of its clicks. */
export function choiceButton(value: string | number, label: string, isChosen: boolean): Element {
  return html('button', { value, 'data-key': value, 'aria-pressed': isChosen }, label)
}

export function onChoice(id: string, choose: (value: string) => void): void {
  byId(id, HTMLElement).addEventListener('click', ({ target }) => {
    const button = target instanceof Element && target.closest('button')
    if (button) choose(button.value)
  })
}

export function facts(tag: string, rows: readonly (readonly [string, Child])[]): Element {
  return html(tag, {}, ...rows.map(fact))
}

export function fact([term, value]: readonly [string, Child]): Element {
  return html('div', {}, html('dt', {}, term), html('dd', {}, value))
}

export function empty(title: string, hint: string): Element {
  return html('p.empty', {}, html('strong', {}, title), hint)
}

function make(namespace: string, tag: string, attributes: Attributes, children: readonly Child[]): Element {
  const [name = '', ...classes] = tag.split('.')
  const element = document.createElementNS(namespace, name)
  element.classList.add(...classes)
  for (const [key, value] of Object.entries(attributes)) set(element, key, String(value))
  element.append(...nodesOf(children))
  return element
}

/** The page's security policy forbids the style attribute, but not the style object. */
function set(element: Element, key: string, value: string): void {
  if (key === 'style' && element instanceof HTMLElement) element.style.cssText = value
  else element.setAttribute(key, value)
}

function nodesOf(children: readonly Child[]): Node[] {
  return children.flatMap((child) => (child ? [typeof child === 'string' ? new Text(child) : child] : []))
}

function mend(parent: Element, wanted: readonly Node[]): void {
  const present = [...parent.childNodes]
  const byKey = new Map(present.map((node) => [keyOf(node), node]))
  const unkeyed = present.filter((node) => keyOf(node) === undefined)
  const nodes = wanted.map((node) => {
    const key = keyOf(node)
    const old = key === undefined ? unkeyed.shift() : byKey.get(key)
    byKey.delete(key)
    return old ? mended(old, node) : node
  })
  const kept = new Set(nodes)
  for (const node of present) if (!kept.has(node)) node.remove()
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] === node) return
    // Moving an element takes its focus away, so the others make way for it.
    if (!node.contains(document.activeElement)) parent.insertBefore(node, parent.childNodes[index] ?? null)
    else while (parent.childNodes[index] !== node) parent.childNodes[index]?.remove()
  })
}

/** The old node, made to match the new one, if it can be. */
function mended(old: Node, node: Node): Node {
  if (old.isEqualNode(node)) return old
  if (!(old instanceof Element && node instanceof Element && old.tagName === node.tagName)) return node
  for (const key of old.getAttributeNames()) if (!node.hasAttribute(key)) old.removeAttribute(key)
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) set(old, name, value)
  mend(old, [...node.childNodes])
  return old
}

function keyOf(node: Node): string | undefined {
  return node instanceof Element ? (node.getAttribute('data-key') ?? undefined) : undefined
}
