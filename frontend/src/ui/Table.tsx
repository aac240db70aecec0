import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from './Icon';
import styles from './Table.module.css';

export interface Column<Row> {
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  /** Set at the end of its cell, in even figures. */
  numeric?: boolean;
  /** Left out on a phone. */
  optional?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
}

export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>) {
  const classes = columns.map((column) =>
    clsx(column.numeric && styles.numeric, column.optional && styles.optional),
  );
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" className={classes[index]}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map((column, index) => (
                <td key={index} className={classes[index]}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Ruled rows, for a flush panel. */
export function List({ children }: { children: ReactNode }) {
  return <ul className={styles.list}>{children}</ul>;
}

interface ListRowProps {
  /** Makes the whole row a link. */
  href?: string;
  start?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  end?: ReactNode;
}

export function ListRow({ href, start, title, detail, end }: ListRowProps) {
  const content = (
    <>
      {start}
      <span className={styles.words}>
        <span className={styles.title}>{title}</span>
        {detail && <span className={styles.detail}>{detail}</span>}
      </span>
      {end}
    </>
  );
  return (
    <li>
      {href ? (
        <Link href={href} className={styles.row}>
          {content}
          <Icon name="forward" size={18} />
        </Link>
      ) : (
        <div className={styles.row}>{content}</div>
      )}
    </li>
  );
}
