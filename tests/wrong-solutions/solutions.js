// The three smaller exercises as a student might write them, independently of the Rust code.
// `wrong(name)` is true for the one mistake that a solution is to make. Without `extras`, it does only what its handout asks.

export function pet(wrong, { extras, bath }) {
  let p;
  const set = (gauge, value) => {
    p[gauge] = Math.min(wrong("no floor at 0") ? value : Math.max(0, value), wrong("no ceiling") ? Infinity : p.max[gauge]);
  };
  const isDead = () => p.e <= 0 || (p.s <= 0 && !wrong("hunger does not kill")) || p.l <= 0;
  return ([word, ...numbers]) => {
    if (["clean", "shower"].includes(word) && word !== bath) return ["fail: comando invalido"];
    const command = word === bath ? "clean" : word;
    if (command === "init") {
      const [e, s, l] = numbers.map(Number);
      p = { e, s, l, max: { e, s, l }, d: wrong("init keeps the diamonds") ? (p?.d ?? 0) : 0, age: 0 };
      return [];
    }
    if (command === "show") return [`E:${p.e}/${p.max.e}, S:${p.s}/${p.max.s}, L:${p.l}/${p.max.l}, D:${p.d}, I:${p.age}`];
    const lost = p.max.e - p.e;
    if (isDead() && !(wrong("only play really kills") && p.last !== "play") && !(wrong("the dead may bathe") && command === "clean")) {
      return [wrong("sleepiness is checked before death") && command === "sleep" && lost < 5 ? "fail: nao esta com sono" : "fail: pet esta morto"];
    }
    const needed = wrong("sleepy after losing 4") ? 4 : wrong("sleepy only after losing 6") ? 6 : 5;
    if (command === "sleep" && (wrong("sleepy means 15 or less") ? p.e > 15 : lost < needed)) return ["fail: nao esta com sono"];
    const [e, s, l, d, age] = {
      play: [-2, -1, -3, 1, 1],
      eat: [-1, wrong("eating fills satiety") ? p.max.s - p.s : 4, -2, 0, 1],
      clean: [-3, -1, wrong("a bath adds 15") ? 15 : p.max.l - p.l, 0, 2],
      sleep: [lost, wrong("sleep costs no satiety") ? 0 : -1, 0, 0, wrong("sleep adds 5 to age") ? 5 : lost],
    }[command];
    p.last = command;
    set("e", p.e + e);
    if (!(wrong("a fatal action stops halfway") && isDead())) {
      set("s", p.s + s);
      set("l", p.l + l);
      p.d += d;
      p.age += age;
    }
    if ((wrong("only play announces a death") && command !== "play") || (wrong("sleep never announces a death") && command === "sleep")) return [];
    return [[p.e, "fraqueza"], [p.s, "fome"], [p.l, "sujeira"]].filter(([gauge]) => gauge <= 0).slice(extras ? 0 : -1).map(([, cause]) => `fail: pet morreu de ${cause}`);
  };
}

export function map(wrong, { extras }) {
  let name, width, height, x, y, rows, team, remembered;
  const isValid = (a, b) =>
    wrong("bounds swapped") ? a >= 0 && b >= 0 && a < height && b < width
    : a >= 0 && (b >= 0 || wrong("no top edge")) && a < width + Number(wrong("one column too many")) && b < height + Number(wrong("one row too many"));
  const place = (a, b) => {
    const isRefused = !isValid(a, b);
    remembered = isRefused && wrong("a refused target is remembered") ? [a, b] : undefined;
    if (isRefused && !wrong("move first, validate later")) {
      return ["fail: posicao invalida", ...(wrong("an encounter after a blocked step") && rows[y][x] === "w" ? ["wild!"] : [])];
    }
    if (wrong("the old T stays")) rows[y][x] = "T";
    if (wrong("the old T erases the grass")) rows[y][x] = " ";
    [x, y] = [a, b];
    return isRefused ? ["fail: posicao invalida"] : [];
  };
  return ([command, ...words]) => {
    if (!extras && command !== "goto") words.length = Math.min(words.length, 1);
    if (command === "init") {
      [name, width, height, x, y, remembered] = [words[0], Number(words[1] ?? 10), Number(words[2] ?? 5), 0, 0, undefined];
      if (wrong("width and height swapped")) [width, height] = [height, width];
      let state = words[3] && BigInt.asUintN(48, BigInt(words[3]) ^ 0x5deece66dn);
      const isGrass = () => words[3] && Number((state = BigInt.asUintN(48, state * 0x5deece66dn + 11n)) >> 24n) / 2 ** 24 >= 0.8;
      rows = Array.from({ length: height }, () => Array.from({ length: width }, () => (isGrass() ? "w" : " ")));
      team = wrong("init keeps the team") ? (team ?? []) : [];
      return [];
    }
    if (command === "goto") return place(Number(words[0]), Number(words[1]));
    if (command === "move") {
      const step = { cima: [0, -1], baixo: [0, 1], esq: [-1, 0], dir: [1, 0] }[words[0]];
      if (!step) return ["fail: direcao invalida"];
      const [a, b] = remembered ?? [x, y];
      return wrong("x and y swapped") ? place(a + step[1], b + step[0]) : place(a + step[0], b + step[1]);
    }
    if (command === "add") {
      if (team.length === (wrong("seven fit") ? 7 : wrong("five fit") ? 5 : 6)) return ["fail: equipe cheia"];
      team.push(`${words[0]} (nivel ${words[1] ?? 1})`);
      return [];
    }
    if (command === "list") {
      const slots = wrong("the listing prints empty slots") && team.length ? [...team, ...Array(6 - team.length).fill("null")] : team;
      return slots.length ? slots.map((member, index) => `${index + 1}. ${member}`) : ["equipe vazia"];
    }
    return [...rows.map((row, b) => `|${row.map((cell, a) => `${a === x && b === y ? "T" : cell} `).join("")}|`), `${name} (${x}, ${y})`];
  };
}

export function arena(wrong, { extras }) {
  let cast;
  const damage = (a, b) => {
    const shields = b.kind === "warrior" && (wrong("the shield always counts") || b.defends) && !wrong("the shield never counts");
    const defense = wrong("the attacker's own defense is subtracted") ? a.defense : b.defense + (shields && !(wrong("a thief ignores the shield") && a.kind === "thief") ? b.extra : 0);
    if (a.kind === "thief") return wrong("the thief doubles attack") ? 2 * a.attack - defense : 2 * (a.attack - defense);
    if (a.kind === "mage") return wrong("the guard forgets magic") && a.attack <= defense ? 0 : a.attack + a.extra - defense;
    return a.kind === "warrior" && wrong("the warrior's attack does nothing") ? 0 : a.attack - defense;
  };
  return ([command, ...words]) => {
    const [a, b] = words.map((word) => cast.find((one) => one.name === word));
    if (command === "init") {
      cast = [];
    } else if (command === "add") {
      const [life, attack, defense, extra] = words.slice(2).map(Number);
      cast.push({ kind: words[0], name: words[1], life, start: life, attack, defense, extra });
    } else if (command === "attack") {
      if (a.defends && !wrong("a defending warrior attacks")) return ["fail: guerreiro em posicao de defesa"];
      const isUnguarded = !extras || wrong("defense above attack heals") || wrong(`a weak ${a.kind} heals`);
      b.life -= isUnguarded ? damage(a, b) : Math.max(wrong("every hit takes at least 1") ? 1 : 0, damage(a, b));
      if (wrong("life stops at 0")) b.life = Math.max(0, b.life);
    } else if (command === "heal") {
      if (a.kind !== "mage") return ["fail: nao e mago"];
      const healed = wrong("healing ignores its target") ? a : b;
      healed.life = Math.min(healed.life + 2 * a.extra, wrong("healing has a ceiling") ? healed.start : Infinity);
    } else if (command === "stance") {
      if (a.kind !== "warrior") return ["fail: nao e guerreiro"];
      a.defends = wrong("a warrior cannot return to attack") || !a.defends;
    } else {
      const extra = (one) => ({ mage: `, M:${one.extra}`, warrior: `, E:${one.extra}, P:${one.defends ? "defesa" : "ataque"}` })[one.kind] ?? "";
      const line = (one) => `${one.name} (${one.kind.replace(/./, (first) => first.toUpperCase())}) V:${one.life}, A:${one.attack}, D:${one.defense}${extra(one)}`;
      return cast.length ? cast.map(line) : ["arena vazia"];
    }
    return [];
  };
}
