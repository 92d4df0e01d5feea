import type { DexSection } from "@turnlog/core";
import { Badges, Facts, looksOf, Portrait, tintStyle } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DexEntry } from "../../../wire/dex.ts";
import { type DexRoute, fragmentOf, type StudioRoute } from "../../../wire/route.ts";
import { Row } from "./row.tsx";

interface Props {
  /** The page on which its links open other entries. */
  readonly route: DexRoute | StudioRoute;
  readonly entry: DexEntry;
  /** It was asked for, and is not merely the first of the list. */
  readonly isChosen?: boolean;
  /** What can be done with it. */
  readonly children?: ComponentChildren;
}

export function Entry({ route, entry, isChosen, children }: Props): JSX.Element {
  const { table, id, name, badges, portrait, description, facts, sections } = entry;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The link that was followed is gone or hidden, and the keyboard should go on from here.
    if (!isChosen || document.activeElement?.closest(".dex-finder")?.checkVisibility()) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [table, id, isChosen]);
  return (
    <article class="dex-entry" aria-label={name} style={badges[0] && tintStyle(looksOf(badges[0]))}>
      <header class="panel">
        {portrait && <Portrait id={id} badges={badges} sprite={portrait.sprite} />}
        <div>
          <h2 ref={heading} tabIndex={-1}>
            <bdi>{name}</bdi> <Badges badges={badges} />
          </h2>
          {description && <p>{description}</p>}
          <Facts facts={facts} class="dex-facts" />
          {children}
        </div>
      </header>
      {sections.map((section) => (
        <section key={section.title} class={`panel dex-${section.kind}`}>
          <h3>{section.title}</h3>
          <Section section={section} route={route} />
        </section>
      ))}
    </article>
  );
}

function Section({
  section,
  route,
}: {
  readonly section: DexSection;
  readonly route: Props["route"];
}): JSX.Element {
  switch (section.kind) {
    case "text":
      return <p>{section.text}</p>;
    case "bars":
      return (
        <dl>
          {section.items.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd style={{ "--share": value / section.max }}>
                <b>{value}</b>
              </dd>
            </div>
          ))}
        </dl>
      );
    case "badges":
      return (
        <dl>
          {section.items.map(({ label, badges }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <Badges badges={badges} />
              </dd>
            </div>
          ))}
        </dl>
      );
    case "links":
      return (
        <ul>
          {section.items.map((link) => (
            <Row key={`${link.label} ${link.id}`} link={link} route={route} />
          ))}
        </ul>
      );
    case "names":
      return (
        <ul>
          {section.items.map(({ table, id, name }) => (
            <li key={id}>
              <a href={fragmentOf({ ...route, table, id })}>{name}</a>
            </li>
          ))}
        </ul>
      );
  }
}
