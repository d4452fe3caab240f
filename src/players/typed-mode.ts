export { isTyping } from '../ports/typed-mode.js'
