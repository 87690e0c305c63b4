// What the compiled program imports from Node. Emscripten links this in, and main.js supplies `host`.
/* global addToLibrary, Module, SYSCALLS, UTF8ToString */
addToLibrary({
  fd_sync: (descriptor) => Module["host"].sync(SYSCALLS.getStreamFromFD(descriptor).nfd),
  scorebook_take_turn__deps: ["$UTF8ToString"],
  scorebook_take_turn: (book, writes) => Module["host"].takeTurn(UTF8ToString(book), writes),
  scorebook_end_turn: () => Module["host"].endTurn(),
});
