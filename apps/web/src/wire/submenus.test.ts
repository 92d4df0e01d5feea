import { expect, test } from "vitest";
import { choicesLeadingTo } from "./submenus.ts";

const gives = (label, command) => ({ label, action: { kind: "command", command } });
const opens = (label, ...choices) => ({ label, action: { kind: "submenu", prompt: { choices } } });

test("a command in a submenu is reached by the move and then by its target", () => {
  const choices = [
    gives("Protect", "protect"),
    opens("Ember", gives("Leaf", "ember 1"), gives("Wave", "ember 2")),
  ];
  const labelsFor = (command) => choicesLeadingTo({ choices }, command).map(({ label }) => label);
  expect(["protect", "ember 2", "surf"].map(labelsFor)).toEqual([["Protect"], ["Ember", "Wave"], []]);
});
