// Finds the statements that read a growing table from end to end, in the plans that PostgreSQL's auto_explain logs.
import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Tables that hold settings, a capped cache, or only what is under way. Every other is taken to grow. */
const BOUNDED =
  `site_clock site_settings opening_list sponsor puzzle_themes puzzle_count puzzle_editions classics opening_findings
  guest_storage jobs paused_classes job_slots job_counts search_changes puzzle_loads service_rests seeks rate_limits
  engine_questions lessons`.split(/\s+/);
const grows = (table) => !table.startsWith('pg_') && !BOUNDED.includes(table);
/** A scan counts when it reads this many rows, and this share of its table. */
const [MANY_ROWS, LARGE_SHARE] = [2000, 0.5];

/** From the next start on. */
export const prepareToLogPlans = (site) =>
  site.sql(`LOAD 'auto_explain';
    ALTER SYSTEM SET shared_preload_libraries = auto_explain;
    ALTER SYSTEM SET auto_explain.log_nested_statements = on;
    ALTER SYSTEM SET auto_explain.log_analyze = on;
    ALTER SYSTEM SET auto_explain.log_timing = off;
    ALTER SYSTEM SET auto_explain.log_format = json;
    ALTER SYSTEM SET logging_collector = on;
    ALTER SYSTEM SET log_destination = jsonlog;
    ALTER SYSTEM SET log_filename = 'plans.log';
    ALTER SYSTEM SET log_rotation_size = 0`);

export const setPostgres = (site, name, value) =>
  site.sql(`ALTER SYSTEM SET ${name} = ${value}; SELECT pg_reload_conf()`);

const nodesOf = (plan) => [plan, ...(plan.Plans ?? []).flatMap(nodesOf)];
const rowsRead = (node) =>
  (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops'];

/** For the plans that the site really has. */
export async function readsMost(site) {
  const tables = await site.rows(`SELECT relname, reltuples FROM pg_class WHERE relkind = 'r'`);
  const sizes = new Map(tables.map(({ relname, reltuples }) => [relname, reltuples]));
  return (node) => {
    const most = Math.max(MANY_ROWS, LARGE_SHARE * sizes.get(node['Relation Name']));
    return rowsRead(node) / node['Actual Loops'] >= most;
  };
}

/** For plans made with enable_seqscan off, which shows a missing index even on a table that is empty here. */
export const hasNoIndex = (node) => node['Node Type'] === 'Seq Scan';

/** Runs each of `works`, and gives `{name, table, statement}` for each scan that `isBad` objects to. */
export async function scansIn(site, works, isBad) {
  const path = join(site.state, 'postgres/log/plans.json');
  const start = statSync(path).size;
  await setPostgres(site, 'auto_explain.log_min_duration', 0);
  for (const [index, { send }] of works.entries()) {
    await site.sql(`SELECT 'work ${index}'`);
    await send();
  }
  await setPostgres(site, 'auto_explain.log_min_duration', -1);
  const found = new Map();
  let [name, marks] = ['the daemon', 0];
  for await (const line of createInterface({ input: createReadStream(path, { start }) })) {
    const message = line.startsWith('{"timestamp"') && line.endsWith('}') ? JSON.parse(line).message : '';
    if (!message.includes(' plan:\n')) continue;
    const { 'Query Text': statement, Plan: plan } = JSON.parse(message.slice(message.indexOf('{')));
    const mark = statement.match(/^SELECT 'work (\d+)'/);
    if (mark) [name, marks] = [works[mark[1]].name, marks + 1];
    for (const node of nodesOf(plan).filter((one) => one['Node Type'].endsWith('Scan'))) {
      const table = node['Relation Name'];
      if (table && grows(table) && isBad(node) && !found.has(table + statement))
        found.set(table + statement, { name, table, statement: statement.replace(/\s+/g, ' ') });
    }
  }
  if (marks !== works.length) throw new Error(`Only ${marks} of ${works.length} requests were logged.`);
  return [...found.values()];
}
