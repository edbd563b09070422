export let made = 0;
export default class Thief { constructor(name) { this.name = name; made++; } }
