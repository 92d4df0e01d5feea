import { type Action, type Question, type ReservedKeys, readAnswer } from "@turnlog/core";
import { type Answers, renderQuestion, type Terminal } from "@turnlog/terminal";

const HELP = [
  "Answer with a choice's number, its name, or the first letters of its name.",
  "At any question: exit leaves, view moves to the browser, help shows this.",
  "Every answer is saved at once, so you can leave whenever you like.",
].join("\n");

/** Asks until the answer means something. The end of input, Ctrl-C and an aborted `signal` mean exit. */
export async function ask<Command>(
  prompt: Question<Command>,
  reservedKeys: ReservedKeys | undefined,
  terminal: Terminal,
  answers: Answers,
  { help = HELP, signal }: { readonly help?: string; readonly signal?: AbortSignal } = {},
): Promise<Action<Command> | { readonly kind: "view" }> {
  const secret = prompt.kind === "choice" && prompt.secret;
  for (let helped = false; ; ) {
    const show = (): void => {
      terminal.print(renderQuestion(prompt, terminal.style, helped));
      if (secret && terminal.style.rich) terminal.say("What you type stays hidden.", "quiet");
    };
    show();
    const answer = await answers.next({ secret, signal, askAgain: show });
    terminal.say();
    if (answer === undefined) return { kind: "exit" };
    const reading = readAnswer(prompt, answer, reservedKeys);
    helped = reading.kind === "help";
    if (reading.kind === "help") terminal.say(help);
    else if (reading.kind === "unclear") terminal.lines([{ text: reading.reason, tone: "warning" }]);
    else return reading;
  }
}
