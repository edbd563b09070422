// What is said about a program, in both languages.

/** @typedef {{ code?: string, pt: string, en: string }} Words */

/** @satisfies {Record<string, (...parts: string[]) => Words>} */
export const messages = {
  syntax: (detail) => ({
    pt: `erro de sintaxe (${detail}). Confira os parênteses, as chaves, as aspas e as vírgulas, nesta linha e logo antes.`,
    en: `syntax error (${detail}). Check the brackets, quotes and commas, on this line and just before it.`,
  }),
  privateName: (name) => ({
    pt: `${name} é privado, ou não foi declarado: só a classe que o declara pode usá-lo. Chame um método público dela.`,
    en: `${name} is private, or was not declared: only the class that declares it may use it. Call a public method of that class.`,
  }),
  notExported: (name, path) => ({
    pt: `${path} não exporta ${name}. Confira o export de lá, e as chaves deste import.`,
    en: `${path} does not export ${name}. Check the export there, and the braces of this import.`,
  }),
  tooNested: () => ({
    pt: "o código está aninhado fundo demais. Divida-o em partes menores.",
    en: "the code nests too deep. Break it into smaller parts.",
  }),
  lacking: (name) => ({
    pt: `o Fliperama não tem ${name}. Seu programa pode estar certo.`,
    en: `Fliperama lacks ${name}. Your program may well be right.`,
  }),
  browserOnly: (name) => ({
    pt: `${name} só existe em uma página de navegador, e aqui o programa roda como no Node. Use console.log e readline.`,
    en: `${name} exists only in a browser's page, and here the program runs as on Node. Use console.log and readline.`,
  }),
  tooManySteps: () => ({
    code: "too_many_steps",
    pt: "o programa passou do limite de passos e foi parado aqui. Veja se há um laço que nunca termina.",
    en: "the program used up its steps and was stopped here. Look for a loop that never ends.",
  }),
  tooMuchMemory: () => ({
    pt: "os objetos do programa passaram de 64 MB. Veja se há um vetor ou um texto que não para de crescer.",
    en: "the program's objects went past 64 MB. Look for an array or a string that never stops growing.",
  }),
  tooMuchOutput: () => ({
    pt: "o programa escreveu mais de 4 MB e foi parado aqui. Veja se há um laço que nunca termina.",
    en: "the program printed more than 4 MB and was stopped here. Look for a loop that never ends.",
  }),
  noSuchMain: (name, choices) => ({
    pt: `Não há um arquivo ${name}. Escolha entre: ${choices}.`,
    en: `There is no file ${name}. Choose from: ${choices}.`,
  }),
  startsIn: (path) => ({ pt: `O programa começa em ${path}.`, en: `The program starts in ${path}.` }),
  startsInOneOf: (path, others) => ({
    pt: `O programa começa em ${path}. Também poderia começar em ${others}.`,
    en: `The program starts in ${path}. It could also start in ${others}.`,
  }),
};
