// Loaded into `dread run` ahead of its own code.
import fs from 'node:fs'
import '../../bench/memory/probe.js'
import { witness } from '../witness.js'

// Written at once, so that nothing can be in a save that is not in this file, whenever the kill comes.
witness((report) => fs.appendFileSync(process.env.DREAD_SOAK_REPORTS, `${JSON.stringify(report)}\n`))
