import type { FunctionComponent } from "preact";
import { ExplorerPanel } from "../collections/explorer";
import type { Scene } from "../game/scene";
import { Button } from "../parts/controls";
import { changeSetting } from "../state/store";
import { PeoplePanel } from "./people";
import { ReviewPanel } from "./review";
import { SharePanel } from "./share";

/** The panels that open beside the board, one at a time. Each takes the scene as its props. */
const tools: [name: string, Panel: FunctionComponent<Scene>][] = [
  ["Review", ReviewPanel],
  ["Explorer", ExplorerPanel],
  ["People", PeoplePanel],
  ["Download", SharePanel],
];

export function Tools(scene: Scene) {
  const { tool } = scene.state.settings;
  const Panel = tools.find(([name]) => name === tool)?.[1];
  return (
    <section class="tools" aria-label="Tools">
      <div class="tabs">
        {tools.map(([name]) => (
          <Button
            aria-expanded={name === tool}
            onClick={() => changeSetting("tool", name === tool ? "" : name)}
          >
            {name}
          </Button>
        ))}
      </div>
      {Panel && (
        <div class="tool">
          <Panel {...scene} />
        </div>
      )}
    </section>
  );
}
