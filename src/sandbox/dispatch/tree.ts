import { oneOf, type Argument, type Command, type Form, type Part, type Redirect, type Run } from './grammar.js'

/** A form's handler, with the parts that were read on the way to it. */
export interface Bound<Handler> {
  readonly handler: Handler
  readonly parts: readonly Part[]
}

export interface Node {
  readonly name: string
  readonly literal: boolean
  readonly argument: Argument<unknown>
  readonly permission: number
  readonly literals: Map<string, Node>
  readonly arguments: Map<string, Node>
  run?: Bound<Run>
  redirect?: Bound<Redirect> & { readonly target: Node }
}

export function buildTree(commands: readonly Command[]): Node {
  const root = newNode('', oneOf(['']), 0)
  for (const { name, permission, forms } of commands) {
    const top = newNode(name, oneOf([name]), permission)
    root.literals.set(name, top)
    for (const form of forms) grow(top, form, 0, { root, command: top })
  }
  return root
}

function grow(node: Node, form: Form, depth: number, targets: Record<Redirect['to'], Node>): void {
  const part = form.parts[depth]
  const parts = form.parts.slice(0, depth)
  const mayEnd = part === undefined || (typeof part !== 'string' && part.optional)
  if (mayEnd && form.run) node.run ??= { handler: form.run, parts }
  if (part === undefined) {
    if (form.redirect) node.redirect = { handler: form.redirect, parts, target: targets[form.redirect.to] }
    return
  }
  const argument = typeof part === 'string' ? oneOf([part]) : part
  const { syntax } = argument
  const siblings = 'words' in syntax ? node.literals : node.arguments
  for (const name of 'words' in syntax ? syntax.words : [argument.name]) {
    const child = siblings.get(name) ?? newNode(name, argument, 0)
    siblings.set(name, child)
    grow(child, form, depth + 1, targets)
  }
}

function newNode(name: string, argument: Argument<unknown>, permission: number): Node {
  return { name, literal: 'words' in argument.syntax, argument, permission, literals: new Map(), arguments: new Map() }
}

/** The `declare_commands` packet for someone with this permission level. */
export function declareTree(root: Node, permission: number): object {
  const indexes = new Map([[root, 0]])
  const indexOf = (node: Node): number => {
    const index = indexes.get(node) ?? indexes.size
    indexes.set(node, index)
    return index
  }
  const nodes = []
  // The map grows while it is walked, which makes this a breadth-first search.
  for (const node of indexes.keys()) {
    const children = [...node.literals.values(), ...node.arguments.values()]
    nodes.push({
      flags: {
        unused: 0,
        has_custom_suggestions: 0,
        has_redirect_node: Number(node.redirect !== undefined),
        has_command: Number(node.run !== undefined),
        command_node_type: node === root ? 0 : node.literal ? 1 : 2,
      },
      children: children.filter((child) => child.permission <= permission).map(indexOf),
      redirectNode: node.redirect && indexOf(node.redirect.target),
      extraNodeData: { name: node.name, ...node.argument.syntax },
    })
  }
  return { nodes, rootIndex: 0 }
}
