// The forecast beside a live board. It is asked for apart from the match, so no ball waits for it.

import { wantsChances } from "./boards.js";
import { say } from "../kit/language.js";
import { Resource } from "../kit/resources.js";

/** @import { Match } from "../kit/types.js" */

export class Chances {
  /** @type {Resource<{chances: string[], basis: string[]}> | null} */
  forecast = null;
  asked = "";

  /** @param {Match} match */
  of(match) {
    if (
      !wantsChances() ||
      match.kind !== "bowling" ||
      match.players.length < 2 ||
      match.winners.length > 0
    )
      return null;
    if (!this.asked.startsWith(match.id)) {
      this.forecast?.close();
      this.forecast = new Resource(`matches/${match.id}/odds`);
    } else if (this.asked !== `${match.id} ${match.revision}`) {
      this.forecast?.refresh();
    }
    this.asked = `${match.id} ${match.revision}`;
    return this.forecast?.value?.chances ?? null;
  }

  /** @param {Match} match What the chances on show rest on. */
  basis(match) {
    if (match.view.odds && !match.view.coin && wantsChances()) return [say("web.odds_basis")];
    return this.of(match) ? [say("web.chances_basis"), ...(this.forecast?.value?.basis ?? [])] : [];
  }
}
