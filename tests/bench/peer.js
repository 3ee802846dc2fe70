// Four majiang-ai players behind a pipe, for peer.py.
// A line in is {seat, messages, trigger}: the player is told every message and answers the one at `trigger`.
// A line out is {reply, ms}, with the CPU time of that answer.
"use strict";

const Module = require("module");
const [folder, mode] = process.argv.slice(2);
const load = Module.createRequire(folder + "/");

if (mode === "memoised") require("./peer_memo.js")(load);

const Player = load("@kobalab/majiang-ai");
const rule = load("@kobalab/majiang-core").rule({ "最大同時和了数": 3 });
const players = [0, 1, 2, 3].map((id) => {
    const player = new Player();
    player.action({ kaiju: { id, rule, title: "", player: [], qijia: 0 } });
    return player;
});

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { seat, messages, trigger } = JSON.parse(line);
    const answer = { reply: {}, ms: 0 };
    messages.forEach((message, place) => {
        if (place !== trigger) return players[seat].action(message);
        const before = process.cpuUsage(), started = performance.now();
        players[seat].action(message, (reply) => { answer.reply = reply ?? {}; });
        const used = process.cpuUsage(before);
        // CPU time includes Node's helper threads, and the clock includes other processes: the lesser is fair.
        answer.ms = Math.min((used.user + used.system) / 1000, performance.now() - started);
    });
    process.stdout.write(JSON.stringify(answer) + "\n");
});
