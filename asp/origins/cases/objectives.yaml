# Every cell of the three objectives charts: first as data, then as points that a counter earns.
# The expected values are model-derived from the sources, apart from the encoded rules.

- name: Historical objectives, cell by cell
  source: "National Objectives Chart: Historical"
  turns:
    - turn: 1
      claims:
        objective:
          Alsace-Lorraine: {USA: none, France: C, Britain: none, Russia: none, Germany: C}
          Austria: {USA: NC, France: U, Britain: none, Russia: none, Germany: C}
          Baltic States: {USA: NC, France: none, Britain: none, Russia: C, Germany: C}
          Britain: {USA: NU, France: U, Britain: none, Russia: U, Germany: U}
          Czechoslovakia: {USA: NC, France: U, Britain: U, Russia: U, Germany: C}
          France: {USA: NU, France: none, Britain: U, Russia: U, Germany: U}
          Germany: {USA: NU, France: U, Britain: U, Russia: U, Germany: none}
          Italy: {USA: none, France: U, Britain: U, Russia: none, Germany: U}
          Poland: {USA: NC, France: U, Britain: U, Russia: C, Germany: C}
          Rhineland: {USA: NC, France: U, Britain: none, Russia: none, Germany: C}
          Romania: {USA: none, France: U, Britain: none, Russia: C, Germany: C}
          Russia: {USA: NU, France: U, Britain: U, Russia: none, Germany: U}
          United States: {USA: none, France: none, Britain: U, Russia: none, Germany: none}
        objective_points:
          Alsace-Lorraine: {USA: none, France: 6, Britain: none, Russia: none, Germany: 1}
          Austria: {USA: 2, France: 1, Britain: none, Russia: none, Germany: 4}
          Baltic States: {USA: 4, France: none, Britain: none, Russia: 5, Germany: 2}
          Britain: {USA: 2, France: 4, Britain: none, Russia: 2, Germany: 1}
          Czechoslovakia: {USA: 4, France: 2, Britain: 2, Russia: 3, Germany: 3}
          France: {USA: 2, France: none, Britain: 6, Russia: 2, Germany: 1}
          Germany: {USA: 2, France: 2, Britain: 3, Russia: 6, Germany: none}
          Italy: {USA: none, France: 2, Britain: 3, Russia: none, Germany: 1}
          Poland: {USA: 5, France: 2, Britain: 3, Russia: 4, Germany: 3}
          Rhineland: {USA: 2, France: 3, Britain: none, Russia: none, Germany: 5}
          Romania: {USA: none, France: 1, Britain: none, Russia: 3, Germany: 2}
          Russia: {USA: 2, France: 2, Britain: 3, Russia: none, Germany: 2}
          United States: {USA: none, France: none, Britain: 5, Russia: none, Germany: none}

- name: Alliance objectives, cell by cell
  source: "National Objectives Chart: Alliance"
  scenario: british-us-alliance
  turns:
    - turn: 1
      claims:
        objective:
          Alsace-Lorraine: {USA: none, France: C, Britain: none, Russia: none, Germany: C}
          Austria: {USA: U, France: U, Britain: U, Russia: none, Germany: C}
          Baltic States: {USA: U, France: none, Britain: C, Russia: C, Germany: C}
          Britain: {USA: U, France: U, Britain: none, Russia: U, Germany: U}
          Czechoslovakia: {USA: U, France: U, Britain: U, Russia: U, Germany: C}
          France: {USA: U, France: none, Britain: U, Russia: U, Germany: U}
          Germany: {USA: U, France: U, Britain: C, Russia: U, Germany: none}
          Italy: {USA: none, France: U, Britain: U, Russia: none, Germany: U}
          Poland: {USA: U, France: U, Britain: U, Russia: C, Germany: C}
          Rhineland: {USA: C, France: U, Britain: C, Russia: none, Germany: C}
          Romania: {USA: none, France: none, Britain: U, Russia: none, Germany: C}
          Russia: {USA: U, France: U, Britain: U, Russia: none, Germany: U}
          United States: {USA: none, France: none, Britain: none, Russia: none, Germany: none}
        objective_points:
          Alsace-Lorraine: {USA: none, France: 6, Britain: none, Russia: none, Germany: 1}
          Austria: {USA: 1, France: 1, Britain: 2, Russia: none, Germany: 4}
          Baltic States: {USA: 2, France: none, Britain: 2, Russia: 5, Germany: 2}
          Britain: {USA: 5, France: 4, Britain: none, Russia: 2, Germany: 1}
          Czechoslovakia: {USA: 2, France: 2, Britain: 1, Russia: 3, Germany: 3}
          France: {USA: 4, France: none, Britain: 3, Russia: 2, Germany: 1}
          Germany: {USA: 3, France: 2, Britain: 5, Russia: 6, Germany: none}
          Italy: {USA: none, France: 2, Britain: 2, Russia: none, Germany: 1}
          Poland: {USA: 2, France: 2, Britain: 3, Russia: 4, Germany: 3}
          Rhineland: {USA: 3, France: 2, Britain: 1, Russia: none, Germany: 5}
          Romania: {USA: none, France: none, Britain: 2, Russia: none, Germany: 3}
          Russia: {USA: 3, France: 2, Britain: 4, Russia: none, Germany: 2}
          United States: {USA: none, France: none, Britain: none, Russia: none, Germany: none}

- name: Crusade objectives, cell by cell
  source: "National Objectives Chart: Crusade"
  scenario: anti-bolshevik-crusade
  turns:
    - turn: 1
      claims:
        objective:
          Alsace-Lorraine: {USA: none, France: none, Britain: none, Russia: none, Germany: none}
          Austria: {USA: U, France: U, Britain: U, Russia: C, Germany: C}
          Baltic States: {USA: U, France: U, Britain: C, Russia: C, Germany: C}
          Britain: {USA: U, France: U, Britain: none, Russia: U, Germany: U}
          Czechoslovakia: {USA: U, France: none, Britain: U, Russia: U, Germany: C}
          France: {USA: U, France: none, Britain: U, Russia: U, Germany: U}
          Germany: {USA: U, France: U, Britain: U, Russia: U, Germany: none}
          Italy: {USA: U, France: U, Britain: U, Russia: none, Germany: U}
          Poland: {USA: U, France: U, Britain: U, Russia: C, Germany: C}
          Rhineland: {USA: none, France: none, Britain: none, Russia: none, Germany: C}
          Romania: {USA: U, France: U, Britain: none, Russia: C, Germany: C}
          Russia: {USA: U, France: U, Britain: U, Russia: U, Germany: U}
          United States: {USA: none, France: none, Britain: none, Russia: none, Germany: U}
        objective_points:
          Alsace-Lorraine: {USA: none, France: none, Britain: none, Russia: none, Germany: none}
          Austria: {USA: 1, France: 2, Britain: 1, Russia: 2, Germany: 2}
          Baltic States: {USA: 2, France: 2, Britain: 6, Russia: 4, Germany: 4}
          Britain: {USA: 6, France: 5, Britain: none, Russia: 1, Germany: 3}
          Czechoslovakia: {USA: 1, France: none, Britain: 5, Russia: 1, Germany: 1}
          France: {USA: 4, France: none, Britain: 5, Russia: 1, Germany: 3}
          Germany: {USA: 4, France: 6, Britain: 5, Russia: 1, Germany: none}
          Italy: {USA: 2, France: 3, Britain: 3, Russia: none, Germany: 1}
          Poland: {USA: 3, France: 2, Britain: 2, Russia: 6, Germany: 3}
          Rhineland: {USA: none, France: none, Britain: none, Russia: none, Germany: 2}
          Romania: {USA: 1, France: 2, Britain: none, Russia: 4, Germany: 3}
          Russia: {USA: 1, France: 1, Britain: 1, Russia: 1, Germany: 4}
          United States: {USA: none, France: none, Britain: none, Russia: none, Germany: 2}

- name: Historical score of USA, one counter at a time
  source: "National Objectives Chart: Historical, column for USA"
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {USA: 5}
        Austria: {USA: 5}
        Baltic States: {USA: 5}
        Britain: {USA: 5}
        Czechoslovakia: {USA: 5}
        France: {USA: 5}
        Germany: {USA: 5}
        Italy: {USA: 5}
        Poland: {USA: 5}
        Rhineland: {USA: 5}
        Romania: {USA: 5}
        Russia: {USA: 5}
        United States: {USA: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy]
      claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [USA claims understanding in Alsace-Lorraine], claims: {score: {USA: 25}}}
    - {turn: 6, moves: [USA claims understanding in Austria], claims: {score: {USA: 25}}}
    - {turn: 6, moves: [USA claims understanding in Baltic States], claims: {score: {USA: 25}}}
    - {turn: 6, moves: [USA claims understanding in Britain], claims: {score: {USA: 23}}}
    - {turn: 6, moves: [USA claims understanding in Czechoslovakia], claims: {score: {USA: 23}}}
    - {turn: 6, moves: [USA claims understanding in France], claims: {score: {USA: 21}}}
    - {turn: 6, moves: [USA claims understanding in Germany], claims: {score: {USA: 19}}}
    - {turn: 6, moves: [USA claims understanding in Italy], claims: {score: {USA: 19}}}
    - {turn: 6, moves: [USA claims understanding in Poland], claims: {score: {USA: 19}}}
    - {turn: 6, moves: [USA claims understanding in Rhineland], claims: {score: {USA: 19}}}
    - {turn: 6, moves: [USA claims understanding in Romania], claims: {score: {USA: 19}}}
    - {turn: 6, moves: [USA claims understanding in Russia], claims: {score: {USA: 17}}}
    - turn: 6
      moves: [USA claims understanding in United States]
      claims: {score: {USA: 17, France: 0, Britain: 0, Russia: 0, Germany: 0}}

- name: Historical score of France, one counter at a time
  source: "National Objectives Chart: Historical, column for France"
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {France: 6}
        Austria: {France: 5}
        Baltic States: {France: 5}
        Britain: {France: 5}
        Czechoslovakia: {France: 5}
        France: {France: 5}
        Germany: {France: 5}
        Italy: {France: 5}
        Poland: {France: 5}
        Rhineland: {France: 5}
        Romania: {France: 5}
        Russia: {France: 5}
        United States: {France: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy, France places 14 in Italy]
      claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [France claims control in Alsace-Lorraine], claims: {score: {USA: 25, France: 6}}}
    - {turn: 6, moves: [France claims understanding in Austria], claims: {score: {USA: 25, France: 7}}}
    - {turn: 6, moves: [France claims understanding in Baltic States], claims: {score: {USA: 25, France: 7}}}
    - {turn: 6, moves: [France claims understanding in Britain], claims: {score: {USA: 23, France: 11}}}
    - {turn: 6, moves: [France claims understanding in Czechoslovakia], claims: {score: {USA: 23, France: 13}}}
    - {turn: 6, moves: [France claims understanding in France], claims: {score: {USA: 21, France: 13}}}
    - {turn: 6, moves: [France claims understanding in Germany], claims: {score: {USA: 19, France: 15}}}
    - {turn: 6, moves: [France claims understanding in Italy], claims: {score: {USA: 19, France: 17}}}
    - {turn: 6, moves: [France claims understanding in Poland], claims: {score: {USA: 19, France: 19}}}
    - {turn: 6, moves: [France claims understanding in Rhineland], claims: {score: {USA: 19, France: 22}}}
    - {turn: 6, moves: [France claims understanding in Romania], claims: {score: {USA: 19, France: 23}}}
    - {turn: 6, moves: [France claims understanding in Russia], claims: {score: {USA: 17, France: 25}}}
    - turn: 6
      moves: [France claims understanding in United States]
      claims: {score: {USA: 17, France: 25, Britain: 0, Russia: 0, Germany: 0}}

- name: Historical score of Britain, one counter at a time
  source: "National Objectives Chart: Historical, column for Britain"
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Britain: 5}
        Austria: {Britain: 5}
        Baltic States: {Britain: 5}
        Britain: {Britain: 5}
        Czechoslovakia: {Britain: 5}
        France: {Britain: 5}
        Germany: {Britain: 5}
        Italy: {Britain: 5}
        Poland: {Britain: 5}
        Rhineland: {Britain: 5}
        Romania: {Britain: 5}
        Russia: {Britain: 5}
        United States: {Britain: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy, France places 14 in Italy, Britain places 18 in Italy]
      claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Britain claims understanding in Alsace-Lorraine], claims: {score: {USA: 25, Britain: 0}}}
    - {turn: 6, moves: [Britain claims understanding in Austria], claims: {score: {USA: 25, Britain: 0}}}
    - {turn: 6, moves: [Britain claims understanding in Baltic States], claims: {score: {USA: 25, Britain: 0}}}
    - {turn: 6, moves: [Britain claims understanding in Britain], claims: {score: {USA: 23, Britain: 0}}}
    - {turn: 6, moves: [Britain claims understanding in Czechoslovakia], claims: {score: {USA: 23, Britain: 2}}}
    - {turn: 6, moves: [Britain claims understanding in France], claims: {score: {USA: 21, Britain: 8}}}
    - {turn: 6, moves: [Britain claims understanding in Germany], claims: {score: {USA: 19, Britain: 11}}}
    - {turn: 6, moves: [Britain claims understanding in Italy], claims: {score: {USA: 19, Britain: 14}}}
    - {turn: 6, moves: [Britain claims understanding in Poland], claims: {score: {USA: 19, Britain: 17}}}
    - {turn: 6, moves: [Britain claims understanding in Rhineland], claims: {score: {USA: 19, Britain: 17}}}
    - {turn: 6, moves: [Britain claims understanding in Romania], claims: {score: {USA: 19, Britain: 17}}}
    - {turn: 6, moves: [Britain claims understanding in Russia], claims: {score: {USA: 17, Britain: 20}}}
    - turn: 6
      moves: [Britain claims understanding in United States]
      claims: {score: {USA: 17, France: 0, Britain: 25, Russia: 0, Germany: 0}}

- name: Historical score of Russia, one counter at a time
  source: "National Objectives Chart: Historical, column for Russia"
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Russia: 5}
        Austria: {Russia: 5}
        Baltic States: {Russia: 6}
        Britain: {Russia: 5}
        Czechoslovakia: {Russia: 5}
        France: {Russia: 5}
        Germany: {Russia: 5}
        Italy: {Russia: 5}
        Poland: {Russia: 6}
        Rhineland: {Russia: 5}
        Romania: {Russia: 6}
        Russia: {Russia: 5}
        United States: {Russia: 5}
  turns:
    - turn: 6
      moves:
        - USA places 12 in Italy
        - France places 14 in Italy
        - Britain places 18 in Italy
        - Russia places 16 in Italy
      claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Russia claims understanding in Alsace-Lorraine], claims: {score: {USA: 25, Russia: 0}}}
    - {turn: 6, moves: [Russia claims understanding in Austria], claims: {score: {USA: 25, Russia: 0}}}
    - {turn: 6, moves: [Russia claims control in Baltic States], claims: {score: {USA: 21, Russia: 5}}}
    - {turn: 6, moves: [Russia claims understanding in Britain], claims: {score: {USA: 19, Russia: 7}}}
    - {turn: 6, moves: [Russia claims understanding in Czechoslovakia], claims: {score: {USA: 19, Russia: 10}}}
    - {turn: 6, moves: [Russia claims understanding in France], claims: {score: {USA: 17, Russia: 12}}}
    - {turn: 6, moves: [Russia claims understanding in Germany], claims: {score: {USA: 15, Russia: 18}}}
    - {turn: 6, moves: [Russia claims understanding in Italy], claims: {score: {USA: 15, Russia: 18}}}
    - {turn: 6, moves: [Russia claims control in Poland], claims: {score: {USA: 10, Russia: 22}}}
    - {turn: 6, moves: [Russia claims understanding in Rhineland], claims: {score: {USA: 10, Russia: 22}}}
    - {turn: 6, moves: [Russia claims control in Romania], claims: {score: {USA: 10, Russia: 25}}}
    - {turn: 6, moves: [Russia claims understanding in Russia], claims: {score: {USA: 8, Russia: 25}}}
    - turn: 6
      moves: [Russia claims understanding in United States]
      claims: {score: {USA: 8, France: 0, Britain: 0, Russia: 25, Germany: 0}}

- name: Historical score of Germany, one counter at a time
  source: "National Objectives Chart: Historical, column for Germany"
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Germany: 6}
        Austria: {Germany: 6}
        Baltic States: {Germany: 6}
        Britain: {Germany: 5}
        Czechoslovakia: {Germany: 6}
        France: {Germany: 5}
        Germany: {Germany: 5}
        Italy: {Germany: 5}
        Poland: {Germany: 6}
        Rhineland: {Germany: 6}
        Romania: {Germany: 6}
        Russia: {Germany: 5}
        United States: {Germany: 5}
  turns:
    - turn: 6
      moves:
        - USA places 12 in Italy
        - France places 14 in Italy
        - Britain places 18 in Italy
        - Russia places 16 in Italy
        - Germany places 32 in Italy
      claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Germany claims control in Alsace-Lorraine], claims: {score: {USA: 25, Germany: 1}}}
    - {turn: 6, moves: [Germany claims control in Austria], claims: {score: {USA: 23, Germany: 5}}}
    - {turn: 6, moves: [Germany claims control in Baltic States], claims: {score: {USA: 19, Germany: 7}}}
    - {turn: 6, moves: [Germany claims understanding in Britain], claims: {score: {USA: 17, Germany: 8}}}
    - {turn: 6, moves: [Germany claims control in Czechoslovakia], claims: {score: {USA: 13, Germany: 11}}}
    - {turn: 6, moves: [Germany claims understanding in France], claims: {score: {USA: 11, Germany: 12}}}
    - {turn: 6, moves: [Germany claims understanding in Germany], claims: {score: {USA: 9, Germany: 12}}}
    - {turn: 6, moves: [Germany claims understanding in Italy], claims: {score: {USA: 9, Germany: 13}}}
    - {turn: 6, moves: [Germany claims control in Poland], claims: {score: {USA: 4, Germany: 16}}}
    - {turn: 6, moves: [Germany claims control in Rhineland], claims: {score: {USA: 2, Germany: 21}}}
    - {turn: 6, moves: [Germany claims control in Romania], claims: {score: {USA: 2, Germany: 23}}}
    - {turn: 6, moves: [Germany claims understanding in Russia], claims: {score: {USA: 0, Germany: 25}}}
    - turn: 6
      moves: [Germany claims understanding in United States]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 25}}

- name: Alliance score of USA, one counter at a time
  source: "National Objectives Chart: Alliance, column for USA"
  scenario: british-us-alliance
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {USA: 5}
        Austria: {USA: 5}
        Baltic States: {USA: 5}
        Britain: {USA: 5}
        Czechoslovakia: {USA: 5}
        France: {USA: 5}
        Germany: {USA: 5}
        Italy: {USA: 5}
        Poland: {USA: 5}
        Rhineland: {USA: 6}
        Romania: {USA: 5}
        Russia: {USA: 5}
        United States: {USA: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [USA claims understanding in Alsace-Lorraine], claims: {score: {USA: 0}}}
    - {turn: 6, moves: [USA claims understanding in Austria], claims: {score: {USA: 1}}}
    - {turn: 6, moves: [USA claims understanding in Baltic States], claims: {score: {USA: 3}}}
    - {turn: 6, moves: [USA claims understanding in Britain], claims: {score: {USA: 8}}}
    - {turn: 6, moves: [USA claims understanding in Czechoslovakia], claims: {score: {USA: 10}}}
    - {turn: 6, moves: [USA claims understanding in France], claims: {score: {USA: 14}}}
    - {turn: 6, moves: [USA claims understanding in Germany], claims: {score: {USA: 17}}}
    - {turn: 6, moves: [USA claims understanding in Italy], claims: {score: {USA: 17}}}
    - {turn: 6, moves: [USA claims understanding in Poland], claims: {score: {USA: 19}}}
    - {turn: 6, moves: [USA claims control in Rhineland], claims: {score: {USA: 22}}}
    - {turn: 6, moves: [USA claims understanding in Romania], claims: {score: {USA: 22}}}
    - {turn: 6, moves: [USA claims understanding in Russia], claims: {score: {USA: 25}}}
    - turn: 6
      moves: [USA claims understanding in United States]
      claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}

- name: Alliance score of France, one counter at a time
  source: "National Objectives Chart: Alliance, column for France"
  scenario: british-us-alliance
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {France: 6}
        Austria: {France: 5}
        Baltic States: {France: 5}
        Britain: {France: 5}
        Czechoslovakia: {France: 5}
        France: {France: 5}
        Germany: {France: 5}
        Italy: {France: 5}
        Poland: {France: 5}
        Rhineland: {France: 5}
        Romania: {France: 5}
        Russia: {France: 5}
        United States: {France: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy, France places 14 in Italy]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [France claims control in Alsace-Lorraine], claims: {score: {France: 6}}}
    - {turn: 6, moves: [France claims understanding in Austria], claims: {score: {France: 7}}}
    - {turn: 6, moves: [France claims understanding in Baltic States], claims: {score: {France: 7}}}
    - {turn: 6, moves: [France claims understanding in Britain], claims: {score: {France: 11}}}
    - {turn: 6, moves: [France claims understanding in Czechoslovakia], claims: {score: {France: 13}}}
    - {turn: 6, moves: [France claims understanding in France], claims: {score: {France: 13}}}
    - {turn: 6, moves: [France claims understanding in Germany], claims: {score: {France: 15}}}
    - {turn: 6, moves: [France claims understanding in Italy], claims: {score: {France: 17}}}
    - {turn: 6, moves: [France claims understanding in Poland], claims: {score: {France: 19}}}
    - {turn: 6, moves: [France claims understanding in Rhineland], claims: {score: {France: 21}}}
    - {turn: 6, moves: [France claims understanding in Romania], claims: {score: {France: 21}}}
    - {turn: 6, moves: [France claims understanding in Russia], claims: {score: {France: 23}}}
    - turn: 6
      moves: [France claims understanding in United States]
      claims: {score: {USA: 0, France: 23, Britain: 0, Russia: 0, Germany: 0}}

- name: Alliance score of Britain, one counter at a time
  source: "National Objectives Chart: Alliance, column for Britain"
  scenario: british-us-alliance
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Britain: 5}
        Austria: {Britain: 5}
        Baltic States: {Britain: 6}
        Britain: {Britain: 5}
        Czechoslovakia: {Britain: 5}
        France: {Britain: 5}
        Germany: {Britain: 6}
        Italy: {Britain: 5}
        Poland: {Britain: 5}
        Rhineland: {Britain: 6}
        Romania: {Britain: 5}
        Russia: {Britain: 5}
        United States: {Britain: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy, France places 14 in Italy, Britain places 24 in Italy]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Britain claims understanding in Alsace-Lorraine], claims: {score: {Britain: 0}}}
    - {turn: 6, moves: [Britain claims understanding in Austria], claims: {score: {Britain: 2}}}
    - {turn: 6, moves: [Britain claims control in Baltic States], claims: {score: {Britain: 4}}}
    - {turn: 6, moves: [Britain claims understanding in Britain], claims: {score: {Britain: 4}}}
    - {turn: 6, moves: [Britain claims understanding in Czechoslovakia], claims: {score: {Britain: 5}}}
    - {turn: 6, moves: [Britain claims understanding in France], claims: {score: {Britain: 8}}}
    - {turn: 6, moves: [Britain claims control in Germany], claims: {score: {Britain: 13}}}
    - {turn: 6, moves: [Britain claims understanding in Italy], claims: {score: {Britain: 15}}}
    - {turn: 6, moves: [Britain claims understanding in Poland], claims: {score: {Britain: 18}}}
    - {turn: 6, moves: [Britain claims control in Rhineland], claims: {score: {Britain: 19}}}
    - {turn: 6, moves: [Britain claims understanding in Romania], claims: {score: {Britain: 21}}}
    - {turn: 6, moves: [Britain claims understanding in Russia], claims: {score: {Britain: 25}}}
    - turn: 6
      moves: [Britain claims understanding in United States]
      claims: {score: {USA: 0, France: 0, Britain: 25, Russia: 0, Germany: 0}}

- name: Alliance score of Russia, one counter at a time
  source: "National Objectives Chart: Alliance, column for Russia"
  scenario: british-us-alliance
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Russia: 5}
        Austria: {Russia: 5}
        Baltic States: {Russia: 6}
        Britain: {Russia: 5}
        Czechoslovakia: {Russia: 5}
        France: {Russia: 5}
        Germany: {Russia: 5}
        Italy: {Russia: 5}
        Poland: {Russia: 6}
        Rhineland: {Russia: 5}
        Romania: {Russia: 5}
        Russia: {Russia: 5}
        United States: {Russia: 5}
  turns:
    - turn: 6
      moves:
        - USA places 12 in Italy
        - France places 14 in Italy
        - Britain places 24 in Italy
        - Russia places 16 in Italy
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Russia claims understanding in Alsace-Lorraine], claims: {score: {Russia: 0}}}
    - {turn: 6, moves: [Russia claims understanding in Austria], claims: {score: {Russia: 0}}}
    - {turn: 6, moves: [Russia claims control in Baltic States], claims: {score: {Russia: 5}}}
    - {turn: 6, moves: [Russia claims understanding in Britain], claims: {score: {Russia: 7}}}
    - {turn: 6, moves: [Russia claims understanding in Czechoslovakia], claims: {score: {Russia: 10}}}
    - {turn: 6, moves: [Russia claims understanding in France], claims: {score: {Russia: 12}}}
    - {turn: 6, moves: [Russia claims understanding in Germany], claims: {score: {Russia: 18}}}
    - {turn: 6, moves: [Russia claims understanding in Italy], claims: {score: {Russia: 18}}}
    - {turn: 6, moves: [Russia claims control in Poland], claims: {score: {Russia: 22}}}
    - {turn: 6, moves: [Russia claims understanding in Rhineland], claims: {score: {Russia: 22}}}
    - {turn: 6, moves: [Russia claims understanding in Romania], claims: {score: {Russia: 22}}}
    - {turn: 6, moves: [Russia claims understanding in Russia], claims: {score: {Russia: 22}}}
    - turn: 6
      moves: [Russia claims understanding in United States]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 22, Germany: 0}}

- name: Alliance score of Germany, one counter at a time
  source: "National Objectives Chart: Alliance, column for Germany"
  scenario: british-us-alliance
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Germany: 6}
        Austria: {Germany: 6}
        Baltic States: {Germany: 6}
        Britain: {Germany: 5}
        Czechoslovakia: {Germany: 6}
        France: {Germany: 5}
        Germany: {Germany: 5}
        Italy: {Germany: 5}
        Poland: {Germany: 6}
        Rhineland: {Germany: 6}
        Romania: {Germany: 6}
        Russia: {Germany: 5}
        United States: {Germany: 5}
  turns:
    - turn: 6
      moves:
        - USA places 12 in Italy
        - France places 14 in Italy
        - Britain places 24 in Italy
        - Russia places 16 in Italy
        - Germany places 32 in Italy
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Germany claims control in Alsace-Lorraine], claims: {score: {Germany: 1}}}
    - {turn: 6, moves: [Germany claims control in Austria], claims: {score: {Germany: 5}}}
    - {turn: 6, moves: [Germany claims control in Baltic States], claims: {score: {Germany: 7}}}
    - {turn: 6, moves: [Germany claims understanding in Britain], claims: {score: {Germany: 8}}}
    - {turn: 6, moves: [Germany claims control in Czechoslovakia], claims: {score: {Germany: 11}}}
    - {turn: 6, moves: [Germany claims understanding in France], claims: {score: {Germany: 12}}}
    - {turn: 6, moves: [Germany claims understanding in Germany], claims: {score: {Germany: 12}}}
    - {turn: 6, moves: [Germany claims understanding in Italy], claims: {score: {Germany: 13}}}
    - {turn: 6, moves: [Germany claims control in Poland], claims: {score: {Germany: 16}}}
    - {turn: 6, moves: [Germany claims control in Rhineland], claims: {score: {Germany: 21}}}
    - {turn: 6, moves: [Germany claims control in Romania], claims: {score: {Germany: 24}}}
    - {turn: 6, moves: [Germany claims understanding in Russia], claims: {score: {Germany: 26}}}
    - turn: 6
      moves: [Germany claims understanding in United States]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 26}}

- name: Crusade score of USA, one counter at a time
  source: "National Objectives Chart: Crusade, column for USA"
  scenario: anti-bolshevik-crusade
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {USA: 5}
        Austria: {USA: 5}
        Baltic States: {USA: 5}
        Britain: {USA: 5}
        Czechoslovakia: {USA: 5}
        France: {USA: 5}
        Germany: {USA: 5}
        Italy: {USA: 5}
        Poland: {USA: 5}
        Rhineland: {USA: 5}
        Romania: {USA: 5}
        Russia: {USA: 5}
        United States: {USA: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [USA claims understanding in Alsace-Lorraine], claims: {score: {USA: 0}}}
    - {turn: 6, moves: [USA claims understanding in Austria], claims: {score: {USA: 1}}}
    - {turn: 6, moves: [USA claims understanding in Baltic States], claims: {score: {USA: 3}}}
    - {turn: 6, moves: [USA claims understanding in Britain], claims: {score: {USA: 9}}}
    - {turn: 6, moves: [USA claims understanding in Czechoslovakia], claims: {score: {USA: 10}}}
    - {turn: 6, moves: [USA claims understanding in France], claims: {score: {USA: 14}}}
    - {turn: 6, moves: [USA claims understanding in Germany], claims: {score: {USA: 18}}}
    - {turn: 6, moves: [USA claims understanding in Italy], claims: {score: {USA: 20}}}
    - {turn: 6, moves: [USA claims understanding in Poland], claims: {score: {USA: 23}}}
    - {turn: 6, moves: [USA claims understanding in Rhineland], claims: {score: {USA: 23}}}
    - {turn: 6, moves: [USA claims understanding in Romania], claims: {score: {USA: 24}}}
    - {turn: 6, moves: [USA claims understanding in Russia], claims: {score: {USA: 25}}}
    - turn: 6
      moves: [USA claims understanding in United States]
      claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}

- name: Crusade score of France, one counter at a time
  source: "National Objectives Chart: Crusade, column for France"
  scenario: anti-bolshevik-crusade
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {France: 5}
        Austria: {France: 5}
        Baltic States: {France: 5}
        Britain: {France: 5}
        Czechoslovakia: {France: 5}
        France: {France: 5}
        Germany: {France: 5}
        Italy: {France: 5}
        Poland: {France: 5}
        Rhineland: {France: 5}
        Romania: {France: 5}
        Russia: {France: 5}
        United States: {France: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy, France places 14 in Italy]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [France claims understanding in Alsace-Lorraine], claims: {score: {France: 0}}}
    - {turn: 6, moves: [France claims understanding in Austria], claims: {score: {France: 2}}}
    - {turn: 6, moves: [France claims understanding in Baltic States], claims: {score: {France: 4}}}
    - {turn: 6, moves: [France claims understanding in Britain], claims: {score: {France: 9}}}
    - {turn: 6, moves: [France claims understanding in Czechoslovakia], claims: {score: {France: 9}}}
    - {turn: 6, moves: [France claims understanding in France], claims: {score: {France: 9}}}
    - {turn: 6, moves: [France claims understanding in Germany], claims: {score: {France: 15}}}
    - {turn: 6, moves: [France claims understanding in Italy], claims: {score: {France: 18}}}
    - {turn: 6, moves: [France claims understanding in Poland], claims: {score: {France: 20}}}
    - {turn: 6, moves: [France claims understanding in Rhineland], claims: {score: {France: 20}}}
    - {turn: 6, moves: [France claims understanding in Romania], claims: {score: {France: 22}}}
    - {turn: 6, moves: [France claims understanding in Russia], claims: {score: {France: 23}}}
    - turn: 6
      moves: [France claims understanding in United States]
      claims: {score: {USA: 0, France: 23, Britain: 0, Russia: 0, Germany: 0}}

- name: Crusade score of Britain, one counter at a time
  source: "National Objectives Chart: Crusade, column for Britain"
  scenario: anti-bolshevik-crusade
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Britain: 5}
        Austria: {Britain: 5}
        Baltic States: {Britain: 6}
        Britain: {Britain: 5}
        Czechoslovakia: {Britain: 5}
        France: {Britain: 5}
        Germany: {Britain: 5}
        Italy: {Britain: 5}
        Poland: {Britain: 5}
        Rhineland: {Britain: 5}
        Romania: {Britain: 5}
        Russia: {Britain: 5}
        United States: {Britain: 5}
  turns:
    - turn: 6
      moves: [USA places 12 in Italy, France places 14 in Italy, Britain places 18 in Italy]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Britain claims understanding in Alsace-Lorraine], claims: {score: {Britain: 0}}}
    - {turn: 6, moves: [Britain claims understanding in Austria], claims: {score: {Britain: 1}}}
    - {turn: 6, moves: [Britain claims control in Baltic States], claims: {score: {Britain: 7}}}
    - {turn: 6, moves: [Britain claims understanding in Britain], claims: {score: {Britain: 7}}}
    - {turn: 6, moves: [Britain claims understanding in Czechoslovakia], claims: {score: {Britain: 12}}}
    - {turn: 6, moves: [Britain claims understanding in France], claims: {score: {Britain: 17}}}
    - {turn: 6, moves: [Britain claims understanding in Germany], claims: {score: {Britain: 22}}}
    - {turn: 6, moves: [Britain claims understanding in Italy], claims: {score: {Britain: 25}}}
    - {turn: 6, moves: [Britain claims understanding in Poland], claims: {score: {Britain: 27}}}
    - {turn: 6, moves: [Britain claims understanding in Rhineland], claims: {score: {Britain: 27}}}
    - {turn: 6, moves: [Britain claims understanding in Romania], claims: {score: {Britain: 27}}}
    - {turn: 6, moves: [Britain claims understanding in Russia], claims: {score: {Britain: 28}}}
    - turn: 6
      moves: [Britain claims understanding in United States]
      claims: {score: {USA: 0, France: 0, Britain: 28, Russia: 0, Germany: 0}}

- name: Crusade score of Russia, one counter at a time
  source: "National Objectives Chart: Crusade, column for Russia"
  scenario: anti-bolshevik-crusade
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Russia: 5}
        Austria: {Russia: 6}
        Baltic States: {Russia: 6}
        Britain: {Russia: 5}
        Czechoslovakia: {Russia: 5}
        France: {Russia: 5}
        Germany: {Russia: 5}
        Italy: {Russia: 5}
        Poland: {Russia: 6}
        Rhineland: {Russia: 5}
        Romania: {Russia: 6}
        Russia: {Russia: 5}
        United States: {Russia: 5}
  turns:
    - turn: 6
      moves:
        - USA places 12 in Italy
        - France places 14 in Italy
        - Britain places 18 in Italy
        - Russia places 16 in Italy
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Russia claims understanding in Alsace-Lorraine], claims: {score: {Russia: 0}}}
    - {turn: 6, moves: [Russia claims control in Austria], claims: {score: {Russia: 2}}}
    - {turn: 6, moves: [Russia claims control in Baltic States], claims: {score: {Russia: 6}}}
    - {turn: 6, moves: [Russia claims understanding in Britain], claims: {score: {Russia: 7}}}
    - {turn: 6, moves: [Russia claims understanding in Czechoslovakia], claims: {score: {Russia: 8}}}
    - {turn: 6, moves: [Russia claims understanding in France], claims: {score: {Russia: 9}}}
    - {turn: 6, moves: [Russia claims understanding in Germany], claims: {score: {Russia: 10}}}
    - {turn: 6, moves: [Russia claims understanding in Italy], claims: {score: {Russia: 10}}}
    - {turn: 6, moves: [Russia claims control in Poland], claims: {score: {Russia: 16}}}
    - {turn: 6, moves: [Russia claims understanding in Rhineland], claims: {score: {Russia: 16}}}
    - {turn: 6, moves: [Russia claims control in Romania], claims: {score: {Russia: 20}}}
    - {turn: 6, moves: [Russia claims understanding in Russia], claims: {score: {Russia: 21}}}
    - turn: 6
      moves: [Russia claims understanding in United States]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 21, Germany: 0}}

- name: Crusade score of Germany, one counter at a time
  source: "National Objectives Chart: Crusade, column for Germany"
  scenario: anti-bolshevik-crusade
  start:
    turn: 6
    facts:
      pfs:
        Alsace-Lorraine: {Germany: 5}
        Austria: {Germany: 6}
        Baltic States: {Germany: 6}
        Britain: {Germany: 5}
        Czechoslovakia: {Germany: 6}
        France: {Germany: 5}
        Germany: {Germany: 5}
        Italy: {Germany: 5}
        Poland: {Germany: 6}
        Rhineland: {Germany: 6}
        Romania: {Germany: 6}
        Russia: {Germany: 5}
        United States: {Germany: 5}
  turns:
    - turn: 6
      moves:
        - USA places 12 in Italy
        - France places 14 in Italy
        - Britain places 18 in Italy
        - Russia places 16 in Italy
        - Germany places 32 in Italy
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 0}}
    - {turn: 6, moves: [Germany claims understanding in Alsace-Lorraine], claims: {score: {Germany: 0}}}
    - {turn: 6, moves: [Germany claims control in Austria], claims: {score: {Germany: 2}}}
    - {turn: 6, moves: [Germany claims control in Baltic States], claims: {score: {Germany: 6}}}
    - {turn: 6, moves: [Germany claims understanding in Britain], claims: {score: {Germany: 9}}}
    - {turn: 6, moves: [Germany claims control in Czechoslovakia], claims: {score: {Germany: 10}}}
    - {turn: 6, moves: [Germany claims understanding in France], claims: {score: {Germany: 13}}}
    - {turn: 6, moves: [Germany claims understanding in Germany], claims: {score: {Germany: 13}}}
    - {turn: 6, moves: [Germany claims understanding in Italy], claims: {score: {Germany: 14}}}
    - {turn: 6, moves: [Germany claims control in Poland], claims: {score: {Germany: 17}}}
    - {turn: 6, moves: [Germany claims control in Rhineland], claims: {score: {Germany: 19}}}
    - {turn: 6, moves: [Germany claims control in Romania], claims: {score: {Germany: 22}}}
    - {turn: 6, moves: [Germany claims understanding in Russia], claims: {score: {Germany: 26}}}
    - turn: 6
      moves: [Germany claims understanding in United States]
      claims: {score: {USA: 0, France: 0, Britain: 0, Russia: 0, Germany: 28}}
