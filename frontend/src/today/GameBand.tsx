import { BackToPlan } from '../app/plan';
import styles from './Today.module.css';

export default function GameBand() {
  return (
    <div className={styles.band}>
      <BackToPlan wide />
    </div>
  );
}
