// Makes majiang-ai faster without changing a move: it only remembers the results of the peer's own pure
// functions, and gives its caches cheaper keys. `strength.py --shipped-every 1` gives the same checksums.
"use strict";

const Module = require("module");

const DIGIT = [0, ...Array.from({ length: 9 }, (_, rank) => 5 ** rank)];
const SUITS = ["m", "p", "s", "z"];
const NAMES = SUITS.map((suit) => Object.keys(Object.fromEntries(DIGIT.map((_, rank) => [suit + rank]))));
globalThis.tileName = (suit, rank) => NAMES[suit === "m" ? 0 : suit === "p" ? 1 : suit === "s" ? 2 : 3][rank];

function keyOf(counts) {
    let key = 0;
    for (let rank = counts.length - 1; rank > 0; rank--) key = key * 5 + counts[rank];
    return key;
}

function numbering() {
    const numbers = new Map();
    return (thing) => numbers.get(thing) ?? numbers.set(thing, numbers.size + 1).get(thing);
}

// The peer's shanten sees only how each suit splits into sets and how many kinds and pairs it holds, so hands
// that are alike in those share one result.
globalThis.memoiseShanten = (exports, splitSuit) => {
    const splits = (counts) => counts.length < 10 ? counts.slice(1).sort() : [
        splitSuit(counts),
        [...new Set(counts.map((count, rank) => rank && count >= 2
            ? JSON.stringify(splitSuit(counts.with(rank, count - 2))) : ""))].sort(),
    ];
    const spread = (counts) => counts.reduce((sum, count) => sum + (count >= 1) + 16 * (count >= 2), 0);
    const number = numbering(), suits = new Int32Array(5 ** 9), honours = new Int32Array(5 ** 7);
    const learn = (table, key, counts) => {
        const all = counts.slice(1), ends = all.length < 9 ? all : [all[0], all[8]];
        return (table[key] = number(JSON.stringify(splits(counts))) << 16 | spread(ends) << 8 | spread(all));
    };
    const SLOTS = 1 << 17, regular = new Float64Array(2 * SLOTS), irregular = new Int8Array(1 << 16).fill(99);
    const measure = (hand, m, p, s, z) => {
        const held = hand._bingpai, melds = hand._fulou.length, called = hand._zimo && hand._zimo.length > 2 ? 5 : 0;
        m = suits[m] || learn(suits, m, held.m);
        p = suits[p] || learn(suits, p, held.p);
        s = suits[s] || learn(suits, s, held.s);
        z = honours[z] || learn(honours, z, held.z);
        const low = Math.min(m, p, s) >> 16, high = Math.max(m, p, s) >> 16;
        const middle = (m >> 16) + (p >> 16) + (s >> 16) - low - high, rest = (z >> 16) * 10 + melds + called;
        const key = ((low * 4096 + middle) * 4096 + high) * 65536 + rest;
        const slot = 2 * (low * 40503 + middle * 9973 + high * 337 + rest * 21179 & SLOTS - 1);
        if (regular[slot] !== key) (regular[slot] = key), (regular[slot + 1] = exports.xiangting_yiban(hand));
        const best = regular[slot + 1] | 0, sum = m + p + s + z & 65535;
        if (melds) return best;
        if (irregular[sum] === 99) {
            irregular[sum] = Math.min(exports.xiangting_qidui(hand), exports.xiangting_guoshi(hand));
        }
        return Math.min(best, irregular[sum]);
    };
    exports.xiangting = (hand) => {
        const held = hand._bingpai;
        return measure(hand, keyOf(held.m), keyOf(held.p), keyOf(held.s), keyOf(held.z));
    };
    const plainWaits = exports.tingpai;
    exports.tingpai = (hand, other) => {
        if (other || hand._zimo) return plainWaits(hand, other);
        const rows = SUITS.map((suit) => hand._bingpai[suit]), keys = rows.map(keyOf), found = [];
        const now = measure(hand, keys[0], keys[1], keys[2], keys[3]);
        for (let suit = 0; suit < 4; suit++) {
            const counts = rows[suit];
            for (let rank = 1; rank < counts.length; rank++) {
                if (counts[rank] >= 4) continue;
                counts[rank]++, (keys[suit] += DIGIT[rank]);
                if (measure(hand, keys[0], keys[1], keys[2], keys[3]) < now) found.push(NAMES[suit][rank]);
                counts[rank]--, (keys[suit] -= DIGIT[rank]);
            }
        }
        return found;
    };
};

// Tells apart the same hands as the peer's notation does.
const word = numbering();
globalThis.handKey = (hand, extra) => {
    const { m, p, s, z } = hand._bingpai, melds = hand._fulou, drawn = hand._zimo;
    const a = keyOf(m) * 2 + m[0], b = keyOf(p) * 2 + p[0], c = keyOf(s) * 2 + s[0], d = keyOf(z) * 2 + hand._lizhi;
    const meld = (place) => (place < melds.length ? word(melds[place]) : 0);
    return String.fromCharCode(
        a, b, c, d, (a >> 16) << 8 | b >> 16, (c >> 16) << 8 | d >> 16,
        drawn ? word(drawn.length > 2 ? "," : drawn) : 0, extra == null ? 0 : word(extra),
        meld(0), meld(1), meld(2), meld(3),
    );
};

const withMaps = (source) => source
    .replace(/(_(?:eval|defen)_cache\s*=) \{\}/g, "$1 new Map()")
    .replace(/(_(?:eval|defen)_cache)\[paistr\] = (.*);/g, "$1.set(paistr, $2);")
    .replace(/(_(?:eval|defen)_cache)\[paistr\]/g, "$1.get(paistr)")
    .replace(/paistr = shoupai\.toString\(\) \+ .*/, "paistr = handKey(shoupai, back);")
    .replace(/paistr = shoupai\.toString\(\);\s*if \(rongpai\)\n.*/, "paistr = handKey(shoupai, rongpai);");

module.exports = (load) => {
    const compile = Module.prototype._compile, player = load.resolve("@kobalab/majiang-ai");
    Module.prototype._compile = function (source, file, ...rest) {
        if (file.endsWith("xiangting.js")) source += ";memoiseShanten(module.exports, mianzi);";
        if (file.endsWith("shoupai.js")) source = source.replace(/\bs\+n\b(?!\+)/g, "tileName(s, n)");
        return compile.call(this, file === player ? withMaps(source) : source, file, ...rest);
    };
    const { Shoupai } = load("@kobalab/majiang-core");
    for (const name of ["valid_pai", "valid_mianzi"]) {
        const plain = Shoupai[name], known = new Map();
        Shoupai[name] = (text) => known.get(text) ?? known.set(text, plain(text)).get(text);
    }
    function Copy(hand) {
        const { _, m, p, s, z } = hand._bingpai;
        this._bingpai = { _, m: m.slice(), p: p.slice(), s: s.slice(), z: z.slice() };
        this._fulou = hand._fulou.slice();
        this._zimo = hand._zimo;
        this._lizhi = hand._lizhi;
    }
    Copy.prototype = Shoupai.prototype;
    Shoupai.prototype.clone = function () { return new Copy(this); };
};
