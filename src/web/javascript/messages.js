// What only the page's engine says, in both languages.

/** @typedef {import("../../javascript/runtime/host.js").Problem} Problem */

/** @satisfies {Record<string, (...parts: string[]) => Problem["words"]>} */
export const said = {
  noProgram: () => ({
    pt: "Não há um programa sem erros para executar.",
    en: "There is no program without errors to run.",
  }),
  noSteps: () => ({ pt: "Nenhum passo foi gravado.", en: "No step was recorded." }),
  noRun: () => ({
    pt: "O programa não está rodando. Execute-o de novo.",
    en: "The program is not running. Run it again.",
  }),
  tooMuchSource: () => ({
    pt: "O programa passa de 200 arquivos ou de 2 MB.",
    en: "The program is past 200 files or 2 MB.",
  }),
  tooDeep: () => ({
    pt: "as chamadas foram mais fundo do que este navegador permite. Veja se há uma recursão que nunca termina.",
    en: "the calls went deeper than this browser allows. Look for a recursion that never ends.",
  }),
  failed: (cause) => ({
    pt: `o motor de JavaScript do Fliperama falhou (${cause}). Seu programa pode estar certo.`,
    en: `Fliperama's JavaScript engine failed (${cause}). Your program may well be right.`,
  }),
};

/** @param {Problem["cause"]} cause @param {Problem["words"]} words @returns {Problem} */
export const ofNoFile = (cause, words) => ({ cause, place: { path: "", line: 0 }, column: 0, words });
