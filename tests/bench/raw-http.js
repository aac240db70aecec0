// A bare keep-alive client, since Node's own costs as much as the server that it would be measuring.
import { connect } from 'node:net';

const IDLE_MS = 30_000;

class Connection {
  #waiting;
  #head = '';
  #left = -1;

  constructor(url) {
    this.socket = connect(Number(url.port), url.hostname).setNoDelay();
    this.socket.on('data', (bytes) => this.#receive(bytes));
    this.socket.on('close', () => this.#waiting?.reject(new Error('A connection closed before its reply.')));
  }

  #receive(bytes) {
    if (this.#left < 0) {
      const end = bytes.indexOf('\r\n\r\n') + 4;
      this.#head = bytes.latin1Slice(0, end);
      this.#left = Number(this.#head.match(/content-length: (\d+)/i)[1]) + end;
    }
    this.#left -= bytes.length;
    if (this.#left > 0) return;
    this.#left = -1;
    this.#waiting.resolve(this.#head);
  }

  send(text) {
    this.socket.write(text);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }
}

/** `send(cookie, method, path, body)` gives the status, on a connection that no other request is waiting on. */
export function rawClient(address) {
  const url = new URL(address);
  const idle = [];
  return {
    async send(cookie, method, path, body = '') {
      // The site closes a connection that has been idle for long.
      while (idle.length > 0 && performance.now() - idle.at(-1).idleSince > IDLE_MS)
        idle.pop().socket.destroy();
      const connection = idle.pop() ?? new Connection(url);
      const head = await connection.send(
        `${method} /api/v1${path} HTTP/1.1\r\nHost: ${url.host}\r\nCookie: ${cookie}\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
      );
      if (/connection: close/i.test(head)) connection.socket.destroy();
      else idle.push(Object.assign(connection, { idleSince: performance.now() }));
      return Number(head.slice(9, 12));
    },
    close: () => idle.splice(0).forEach(({ socket }) => socket.destroy()),
  };
}
