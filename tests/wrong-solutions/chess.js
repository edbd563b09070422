// The chess exercise as a student might write it: no castling, en passant or promotion. FEN and stalemate are `extras`.

export function chess(wrong, { extras }) {
  let board, whiteToMove, ending;
  const isWhite = (piece) => piece < "a";
  const squares = Array.from({ length: 64 }, (_, index) => [index % 8, index >> 3]);
  const at = ([x, y]) => board[y][x];

  function reaches(from, to, attacking) {
    const [dx, dy, kind] = [to[0] - from[0], to[1] - from[1], at(from).toLowerCase()];
    const [across, along] = [Math.abs(dx), Math.abs(dy)];
    const between = Array.from({ length: Math.max(across, along, 1) - 1 }, (_, step) => [from[0] + (step + 1) * Math.sign(dx), from[1] + (step + 1) * Math.sign(dy)]);
    const isClear = () => between.every((square) => !at(square));
    const slides = () => wrong("a sliding piece jumps") || wrong(`the ${kind} jumps`) || isClear();
    if (kind === "p") {
      const ahead = isWhite(at(from)) ? dy : -dy;
      if (across === 1) return (ahead === 1 || (wrong("a pawn captures backwards") && ahead === -1)) && (attacking || Boolean(at(to)));
      if (across || (attacking ? !wrong("a pawn's push is an attack") : at(to) && !wrong("a pawn captures straight ahead"))) return false;
      const isAtStart = from[1] === (isWhite(at(from)) ? 1 : 6) || wrong("a pawn always goes two");
      return ahead === 1 || (ahead === 2 && isAtStart && (wrong("the double step jumps") || isClear()));
    }
    if (kind === "n") return wrong("a knight goes any three steps") ? across + along === 3 : across * along === 2;
    if (kind === "k") {
      if (Math.max(across, along) === 1 && attacking && wrong("two kings test each other forever")) throw new RangeError("stack overflow");
      return Math.max(across, along) === 1 && !(attacking && wrong("a king attacks nothing"));
    }
    return ((kind !== "b" && !dx !== !dy) || (kind !== "r" && across === along)) && slides();
  }

  function inCheck() {
    const king = squares.find((square) => at(square) === (whiteToMove ? "K" : "k"));
    return squares.some((from) => at(from) && isWhite(at(from)) !== whiteToMove && reaches(from, king, true));
  }

  function refusal(from, to, isReal) {
    if ([...from, ...to].some((index) => index < 0 || index > 7)) return "fora do tabuleiro";
    if (!at(from)) return "casa vazia";
    if (isWhite(at(from)) !== whiteToMove && !(isReal && wrong("turns are not enforced"))) return "nao e sua vez";
    if (at(to) && isWhite(at(to)) === whiteToMove && !(isReal && wrong("captures its own piece"))) return "peca da mesma cor";
    if (!reaches(from, to, false)) return "movimento invalido";
    const [piece, victim] = [at(from), at(to)];
    [board[to[1]][to[0]], board[from[1]][from[0]]] = [piece, ""];
    const exposes = inCheck() && !(isReal && wrong("own king may stay in check"));
    [board[to[1]][to[0]], board[from[1]][from[0]]] = [isReal && exposes && wrong("undo loses the victim") ? "" : victim, piece];
    return exposes ? "rei em xeque" : null;
  }

  function move(text) {
    const [from, to] = [text.slice(0, 2), text.slice(2)].map(([file, rank]) => [file.charCodeAt(0) - 97, rank - 1]);
    const why = ending && !wrong("play goes on after mate") ? "partida encerrada" : refusal(from, to, true);
    if (why) return [`fail: ${why}`];
    [board[to[1]][to[0]], board[from[1]][from[0]], whiteToMove] = [at(from), "", !whiteToMove];
    const movers = squares.filter((square) => at(square) && (!wrong("mate asks only the king") || !inCheck() || /k/i.test(at(square))));
    const canMove = movers.some((start) => squares.some((end) => !refusal(start, end, false)));
    if (inCheck() && (!canMove || wrong("every check is mate"))) ending = `xeque-mate: ${whiteToMove ? "pretas" : "brancas"} vencem`;
    else if (!canMove && extras && !wrong("stalemate goes unnoticed")) ending = "empate: afogamento";
    return ending ? [ending] : inCheck() ? ["xeque"] : [];
  }

  return ([command, ...words]) => {
    if (command === "move") return move(words[0]);
    const [first = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", side = "w"] = extras ? words : [];
    if (command === "status") return [ending ?? `vez das ${whiteToMove ? "brancas" : "pretas"}${inCheck() ? ", xeque" : ""}`];
    if (command === "show") return [...board.map((row, y) => `${y + 1} ${row.map((piece) => piece || ".").join(" ")}`).reverse(), "  a b c d e f g h"];
    board = first.split("/").reverse().map((row) => [...row].flatMap((symbol) => (symbol > "8" ? symbol : Array(Number(symbol)).fill(""))));
    [whiteToMove, ending] = [side === "w", undefined];
    return [];
  };
}
