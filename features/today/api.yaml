paths:
  /today:
    get:
      summary: My plan for the day, and how much of it is done
      description: What is due is noted at the first call of my day. Later calls share out the same, by their `minutes`.
      parameters:
        - { name: minutes, in: query, schema: { type: integer, minimum: 5, maximum: 60, default: 15 } }
        - { name: utc_offset, in: query, description: 'How many minutes my clock is ahead of UTC', schema: { type: integer, minimum: -720, maximum: 840, default: 0 } }
      responses:
        '200':
          description: The plan
          content:
            application/json:
              schema: { $ref: '#/components/schemas/DayPlan' }
        default: { $ref: '#/components/responses/Error' }
  /today/people:
    get:
      summary: Up to eight members who are here and whom I may challenge, those of my groups first
      description: A pupil of a class, and anyone whose setting `listedHere` is false, is listed only to their groups.
      responses:
        '200':
          description: The people
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PeopleHere' }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    DayPlan:
      type: object
      required: [day, homework, steps, habit, theme, clock, events, leads]
      properties:
        day: { type: string, description: 'My date, as 2026-03-09' }
        homework: { type: array, items: { $ref: '#/components/schemas/HomeworkStep' } }
        steps: { type: array, items: { $ref: '#/components/schemas/PlanStep' } }
        habit: { type: [string, 'null'], description: 'My main weakness, a Habit' }
        theme: { type: [string, 'null'], description: 'Of the puzzles, when they train that weakness' }
        clock: { oneOf: [{ $ref: '#/components/schemas/Clock' }, { type: 'null' }], description: 'For the game' }
        events: { type: array, items: { $ref: '#/components/schemas/DayEvent' } }
        leads:
          type: array
          description: 'What would make a better plan: the course, importing my games, or having them reviewed'
          items: { type: string, enum: [course, import, review] }
    PlanStep:
      type: object
      required: [kind, count, done, seconds, id]
      properties:
        kind: { type: string, enum: [lessons, drills, repertoire, puzzles, endings, game] }
        count: { type: integer }
        done: { type: integer, description: 'At most `count`' }
        seconds: { type: integer, description: 'About how long all of it takes' }
        id: { type: [string, 'null'], description: 'The repertoire with the most due; or the game, once it is begun' }
    HomeworkStep:
      type: object
      required: [id, title, due_at, count, done, seconds]
      properties:
        id: { type: string }
        title: { type: string }
        due_at: { type: string }
        count: { type: integer }
        done: { type: integer }
        seconds: { type: integer }
    DayEvent:
      type: object
      required: [id, group_id, group_name, title, at]
      properties:
        id: { type: string }
        group_id: { type: string }
        group_name: { type: string }
        title: { type: string }
        at: { type: string }
    PeopleHere:
      type: object
      required: [people, more]
      properties:
        more: { type: boolean }
        people:
          type: array
          items:
            type: object
            required: [name, username, group_name]
            properties:
              name: { type: string }
              username: { type: string }
              group_name: { type: [string, 'null'], description: 'A group that we share' }
