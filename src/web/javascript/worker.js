// The worker's entry: each message is the JSON of a question, and is answered with JSON, in order.

import { CaseHost } from "./cases.js";
import { Engine } from "./engine.js";
import { SubjectHost } from "./subject.js";

// For when the Java engine follows this script in one worker, and takes its messages over.
Object.assign(self, { subjectHost: new SubjectHost(), caseHost: new CaseHost() });

const engine = new Engine();
let answered = Promise.resolve();

self.onmessage = ({ data }) => {
  answered = answered.then(async () => self.postMessage(await engine.answer(data)));
};
