#!/usr/bin/env node
const Mage = require("./classes/Mage")
const { log } = require("node:console")
// export default Mage
log("; import a file, or import.meta")
sloppy = new Mage("Brasa", 7)
log(sloppy, sloppy.hit(), require("./classes") === require("./classes/index.js"))
try { require("./absent") } catch (error) { log(error.code) }
