// Which matches are on the board. They stay put while they are played, so that no card moves from under a click.

const MOST_NAMED_AS_WAITING = 8;

export class Board {
  #numbers = [];
  #lines = [];
  #linesAreFor = "";

  /** What is written under the cards. A result never changes how many lines there are. */
  lines(state) {
    return [...state.duals, ...this.#lines];
  }

  /** Those of the tournament's matches that are on it. */
  matches(state) {
    return state.matches.filter((match) => this.#numbers.includes(match.number));
  }

  /** Those that could be played now, and are not on it. */
  waiting(state) {
    return state.matches.filter((match) => match.is_ready && !this.#numbers.includes(match.number));
  }

  showReady(state) {
    this.#show(
      state,
      state.matches.filter((match) => match.is_ready),
    );
  }

  showRound(state, round) {
    this.#show(
      state,
      state.matches.filter((match) => match.round === round),
    );
  }

  /** After a change other than a win: it gains the match of anyone who would otherwise be left out. */
  follow(state) {
    const shown = this.matches(state);
    const names = shown.flatMap((match) => match.names);
    const isNew = (match) => !match.names.some((name) => names.includes(name));
    const isNoLater = (match) => shown.length === 0 || shown.some((each) => each.round >= match.round);
    this.#show(state, [...shown, ...this.waiting(state).filter(isNew).filter(isNoLater)]);
  }

  /** A match that has been taken back must be there to be played again. */
  reveal(state, number) {
    if (this.#numbers.includes(number)) this.follow(state);
    else this.showReady(state);
  }

  /** Such as "Semi-final", or the round that most of its matches are in. */
  title(state) {
    const shown = this.matches(state);
    if (shown.length === 0) return "Final results";
    const counts = (round) => shown.filter((match) => match.round === round).length;
    const [commonest] = shown.toSorted((one, other) => counts(other.round) - counts(one.round));
    const stage = shown.findLast((match) => match.round === commonest.round).stage;
    return stage || `Round ${commonest.round} of ${state.rounds}`;
  }

  #show(state, matches) {
    this.#numbers = matches.map((match) => match.number);
    const isFor = JSON.stringify([matches.map((match) => match.names), state.staying, state.absent_today]);
    if (isFor !== this.#linesAreFor)
      [this.#lines, this.#linesAreFor] = [linesOnOthers(state, matches), isFor];
  }
}

/** Who has no card among these, and who is away. */
function linesOnOthers(state, matches) {
  const byes = state.byes.filter((bye) => bye.round === matches[0]?.round).map((bye) => bye.name);
  const named = [...byes, ...matches.flatMap((match) => match.names)];
  const waiting = state.still_in.filter((name) => !named.includes(name));
  return [
    ["Playing later", waiting.length <= MOST_NAMED_AS_WAITING ? waiting : []],
    ["Bye", byes],
    ["Refereeing", state.referees],
    ["Absent today", state.absent_today],
  ]
    .filter(([, names]) => names.length > 0)
    .map(([heading, names]) => `${heading}: ${names.join(", ")}`);
}
