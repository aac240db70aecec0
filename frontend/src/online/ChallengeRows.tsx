import { Challenge } from './Challenge';
import { useChallenges } from './rooms';
import styles from './Online.module.css';

export default function ChallengeRows() {
  return useChallenges().map((room) => (
    <li key={room.id} className={styles.challengeRow}>
      <Challenge room={room} />
    </li>
  ));
}
