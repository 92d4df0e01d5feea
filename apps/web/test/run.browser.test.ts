import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { User } from "@turnlog/testing";
import { expect, test } from "vitest";
import { describeInChromium } from "./site.ts";

describeInChromium("an exported run", (visit) => {
  test("states its rules and catches, verifies itself, and says if it is a fork", async () => {
    const user = new User();
    await user.run("play --save run --seed 1 --challenge nuzlocke --auto 4");
    await user.run("replay fork run --at 1 --save again");
    const textOf = async (save) => {
      await user.run(`replay export ${save} -o ${save}.html`);
      const page = await visit(pathToFileURL(join(user.folder, `${save}.html`)).href);
      const panel = page.getByRole("region", { name: "The run" });
      await panel.getByText(/^This run/).waitFor();
      return panel.textContent();
    };
    expect(await textOf("run")).toMatch(
      /verifies, and has kept.*faints is lost.*Catches and gifts \(1\).*Losses \(0\)/,
    );
    expect(await textOf("again")).toContain("it is a fork");
  });
});
