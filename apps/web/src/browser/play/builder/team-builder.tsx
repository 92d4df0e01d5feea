import { type BuiltTeam, KIND_FIELD } from "@turnlog/core";
import { Badges, Icon, Portrait } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ErrorNotice, Pending } from "../../shell/notice.tsx";
import type { BuilderSource, TeamText } from "./builder-source.ts";
import { MemberForm } from "./member-form.tsx";
import { OptionPicker } from "./option-picker.tsx";
import { Paste } from "./paste.tsx";
import { useBuiltTeam } from "./use-built-team.ts";

interface Props {
  readonly source: BuilderSource;
  /** Read only once. */
  readonly first: TeamText;
  readonly onChange: (team: Required<TeamText>) => void;
  /** What can be done with the team. */
  readonly children?: (built: BuiltTeam) => ComponentChildren;
}

interface Picking {
  readonly member: number;
  readonly field: string;
  readonly label: string;
}

export function TeamBuilder({ source, first, onChange, children }: Props): JSX.Element {
  const { built, error, edit, undo } = useBuiltTeam(source, first, onChange);
  const [wanted, setWanted] = useState(0);
  const [picking, setPicking] = useState<Picking>();
  if (built === undefined) return <Pending of={{ error }} />;

  const { team, format, formats, members, hasRoom, unreadable } = built;
  const at = Math.min(wanted, members.length - 1);
  const member = members[at];
  const isReadable = unreadable.length === 0;
  return (
    <div class="builder">
      <section class="panel" aria-label="Team">
        <div class="row">
          {formats.length > 1 && (
            <select
              aria-label="Format"
              value={format}
              onChange={({ currentTarget }) => edit({ format: currentTarget.value })}
            >
              {formats.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
          {hasRoom && isReadable && (
            <button type="button" class="button" onClick={() => edit({ action: "fill" })}>
              {members.length === 0 ? "Suggest a team" : "Fill the rest"}
            </button>
          )}
          {undo && (
            <button type="button" class="button" onClick={undo}>
              <Icon name="undo" />
              Undo
            </button>
          )}
        </div>
        <div class="roster">
          {members.map(({ listing: { id, name, badges, portrait }, problems }, index) => (
            <button key={index} type="button" aria-pressed={index === at} onClick={() => setWanted(index)}>
              <Portrait id={id} badges={badges} sprite={portrait?.sprite} />
              <bdi>{name}</bdi>
              {problems.length > 0 && <span class="result lost">Fix</span>}
            </button>
          ))}
          {hasRoom && isReadable && (
            <button
              key="add"
              type="button"
              onClick={() => setPicking({ member: members.length, field: KIND_FIELD, label: "Species" })}
            >
              <Icon name="plus" />
              Add
            </button>
          )}
        </div>
        {error !== undefined && <ErrorNotice error={error} />}
        <Review built={built} />
        {children?.(built)}
      </section>
      {member && (
        <MemberForm
          member={member}
          onPick={(field, label) => setPicking({ member: at, field, label })}
          onEdit={(change) => edit({ ...change, member: at })}
          onLead={
            at === 0
              ? undefined
              : () => {
                  edit({ action: "lead", member: at });
                  setWanted(0);
                }
          }
        />
      )}
      <Paste team={team} problems={unreadable} onChange={(text) => edit({ team: text })} />
      {picking && (
        <OptionPicker
          title={picking.label}
          find={(search) =>
            source.teamOptions({ team, format, member: picking.member, field: picking.field, search })
          }
          onChoose={(value) => {
            edit({ action: "set", member: picking.member, field: picking.field, value });
            setWanted(picking.member);
          }}
          onClose={() => setPicking(undefined)}
        />
      )}
    </div>
  );
}

function Review({ built: { members, problems, weaknesses } }: { readonly built: BuiltTeam }): JSX.Element {
  return (
    <div class="review" aria-live="polite">
      {problems.length > 0 && <p class="notice">{problems.join("\n")}</p>}
      {members.length > 0 && (
        <h3>
          {weaknesses.length > 0
            ? "Weaknesses: how many are weak, and how many resist"
            : "No type hurts more of them than resist it"}
        </h3>
      )}
      <ul>
        {weaknesses.map(({ badge, weak, resistant }) => (
          <li key={badge.label}>
            <Badges badges={[badge]} />{" "}
            <small>
              {weak} : {resistant}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
