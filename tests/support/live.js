import WebSocket from 'ws';
import { until } from './until.js';

class LiveSocket {
  /** Everything received so far. */
  messages = [];
  #taken = new Set();

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((done) => socket.on('close', done));
    socket.on('message', (text) => this.messages.push(JSON.parse(text)));
  }

  /** The earliest message, past or future, that passes `wanted` and that no earlier call returned. */
  async next(wanted = () => true, options = {}) {
    const find = () => this.messages.find((message) => !this.#taken.has(message) && wanted(message));
    const message = await until(find, { interval: 5, ...options });
    this.#taken.add(message);
    return message;
  }

  close() {
    this.socket.terminate();
  }
}

/** A refusal throws an error with `status`. */
export function openLive(url, options) {
  return new Promise((done, fail) => {
    const socket = new WebSocket(url, options);
    const live = new LiveSocket(socket);
    socket.on('open', () => done(live)).on('error', fail);
    socket.on('unexpected-response', (_, { statusCode: status }) => {
      fail(Object.assign(new Error(`The live socket was refused with ${status}`), { status }));
      socket.terminate();
    });
  });
}
