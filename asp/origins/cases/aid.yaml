# The charts, row by row.
# Model-derived from the charts, without sight of the encoded rules.

- name: Historical kinds and blanks in every area
  source: National Objectives Chart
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

- name: Alliance kinds and blanks in every area
  source: National Objectives Chart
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

- name: Crusade kinds and blanks in every area
  source: National Objectives Chart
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

- {name: Historical points for France, source: National Objectives Chart, scenario: historical,
  start: {turn: 1, facts: {pfs: {Alsace-Lorraine: {France: 6}, Austria: {France: 6}, Britain: {France: 6},
    Czechoslovakia: {France: 6}, Germany: {France: 6}, Italy: {France: 6}, Poland: {France: 6}, Rhineland: {France: 6},
    Romania: {France: 6}, Russia: {France: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy]},
    {turn: 1, moves: [France claims control in Alsace-Lorraine], claims: {score: {France: 6, USA: 25}}},
    {turn: 1, moves: [France claims understanding in Austria], claims: {score: {France: 7, USA: 25}}},
    {turn: 1, moves: [France claims understanding in Britain], claims: {score: {France: 11, USA: 23}}},
    {turn: 1, moves: [France claims understanding in Czechoslovakia], claims: {score: {France: 13, USA: 23}}},
    {turn: 1, moves: [France claims understanding in Germany], claims: {score: {France: 15, USA: 21}}},
    {turn: 1, moves: [France claims understanding in Italy], claims: {score: {France: 17, USA: 21}}},
    {turn: 1, moves: [France claims understanding in Poland], claims: {score: {France: 19, USA: 21}}},
    {turn: 1, moves: [France claims understanding in Rhineland], claims: {score: {France: 22, USA: 21}}},
    {turn: 1, moves: [France claims understanding in Romania], claims: {score: {France: 23, USA: 21}}},
    {turn: 1, moves: [France claims understanding in Russia], claims: {score: {France: 25, USA: 19}}}]}
- {name: Historical points for Britain, source: National Objectives Chart, scenario: historical,
  start: {turn: 1, facts: {pfs: {Czechoslovakia: {Britain: 6}, France: {Britain: 6}, Germany: {Britain: 6},
    Italy: {Britain: 6}, Poland: {Britain: 6}, Russia: {Britain: 6}, United States: {Britain: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy]},
    {turn: 1, moves: [Britain claims understanding in Czechoslovakia], claims: {score: {Britain: 2, USA: 25}}},
    {turn: 1, moves: [Britain claims understanding in France], claims: {score: {Britain: 8, USA: 23}}},
    {turn: 1, moves: [Britain claims understanding in Germany], claims: {score: {Britain: 11, USA: 21}}},
    {turn: 1, moves: [Britain claims understanding in Italy], claims: {score: {Britain: 14, USA: 21}}},
    {turn: 1, moves: [Britain claims understanding in Poland], claims: {score: {Britain: 17, USA: 21}}},
    {turn: 1, moves: [Britain claims understanding in Russia], claims: {score: {Britain: 20, USA: 19}}},
    {turn: 1, moves: [Britain claims understanding in United States], claims: {score: {Britain: 25, USA: 19}}}]}
- {name: Historical points for Russia, source: National Objectives Chart, scenario: historical,
  start: {turn: 1, facts: {pfs: {Baltic States: {Russia: 6}, Britain: {Russia: 6}, Czechoslovakia: {Russia: 6},
    France: {Russia: 6}, Germany: {Russia: 6}, Poland: {Russia: 6}, Romania: {Russia: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy,
      Russia places 6 in Italy]},
    {turn: 1, moves: [Russia claims control in Baltic States], claims: {score: {Russia: 5, USA: 21}}},
    {turn: 1, moves: [Russia claims understanding in Britain], claims: {score: {Russia: 7, USA: 19}}},
    {turn: 1, moves: [Russia claims understanding in Czechoslovakia], claims: {score: {Russia: 10, USA: 19}}},
    {turn: 1, moves: [Russia claims understanding in France], claims: {score: {Russia: 12, USA: 17}}},
    {turn: 1, moves: [Russia claims understanding in Germany], claims: {score: {Russia: 18, USA: 15}}},
    {turn: 1, moves: [Russia claims control in Poland], claims: {score: {Russia: 22, USA: 10}}},
    {turn: 1, moves: [Russia claims control in Romania], claims: {score: {Russia: 25, USA: 10}}}]}
- {name: Historical points for Germany, source: National Objectives Chart, scenario: historical,
  start: {turn: 1, facts: {pfs: {Alsace-Lorraine: {Germany: 6}, Austria: {Germany: 6}, Baltic States: {Germany: 6},
    Britain: {Germany: 6}, Czechoslovakia: {Germany: 6}, France: {Germany: 6}, Italy: {Germany: 6},
    Poland: {Germany: 6}, Rhineland: {Germany: 6}, Romania: {Germany: 6}, Russia: {Germany: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy,
      Russia places 6 in Italy, Germany places 12 in Italy]},
    {turn: 1, moves: [Germany claims control in Alsace-Lorraine], claims: {score: {Germany: 1, USA: 25}}},
    {turn: 1, moves: [Germany claims control in Austria], claims: {score: {Germany: 5, USA: 23}}},
    {turn: 1, moves: [Germany claims control in Baltic States], claims: {score: {Germany: 7, USA: 19}}},
    {turn: 1, moves: [Germany claims understanding in Britain], claims: {score: {Germany: 8, USA: 17}}},
    {turn: 1, moves: [Germany claims control in Czechoslovakia], claims: {score: {Germany: 11, USA: 13}}},
    {turn: 1, moves: [Germany claims understanding in France], claims: {score: {Germany: 12, USA: 11}}},
    {turn: 1, moves: [Germany claims understanding in Italy], claims: {score: {Germany: 13, USA: 11}}},
    {turn: 1, moves: [Germany claims control in Poland], claims: {score: {Germany: 16, USA: 6}}},
    {turn: 1, moves: [Germany claims control in Rhineland], claims: {score: {Germany: 21, USA: 4}}},
    {turn: 1, moves: [Germany claims control in Romania], claims: {score: {Germany: 23, USA: 4}}},
    {turn: 1, moves: [Germany claims understanding in Russia], claims: {score: {Germany: 25, USA: 2}}}]}

- {name: Alliance points for USA, source: National Objectives Chart, scenario: british-us-alliance,
  start: {turn: 1, facts: {pfs: {Austria: {USA: 6}, Baltic States: {USA: 6}, Britain: {USA: 6},
    Czechoslovakia: {USA: 6}, France: {USA: 6}, Germany: {USA: 6}, Poland: {USA: 6}, Rhineland: {USA: 6},
    Russia: {USA: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy]},
    {turn: 1, moves: [USA claims understanding in Austria], claims: {score: {USA: 1}}},
    {turn: 1, moves: [USA claims understanding in Baltic States], claims: {score: {USA: 3}}},
    {turn: 1, moves: [USA claims understanding in Britain], claims: {score: {USA: 8}}},
    {turn: 1, moves: [USA claims understanding in Czechoslovakia], claims: {score: {USA: 10}}},
    {turn: 1, moves: [USA claims understanding in France], claims: {score: {USA: 14}}},
    {turn: 1, moves: [USA claims understanding in Germany], claims: {score: {USA: 17}}},
    {turn: 1, moves: [USA claims understanding in Poland], claims: {score: {USA: 19}}},
    {turn: 1, moves: [USA claims control in Rhineland], claims: {score: {USA: 22}}},
    {turn: 1, moves: [USA claims understanding in Russia], claims: {score: {USA: 25}}}]}
- {name: Alliance points for France, source: National Objectives Chart, scenario: british-us-alliance,
  start: {turn: 1, facts: {pfs: {Alsace-Lorraine: {France: 6}, Austria: {France: 6}, Britain: {France: 6},
    Czechoslovakia: {France: 6}, Germany: {France: 6}, Italy: {France: 6}, Poland: {France: 6}, Rhineland: {France: 6},
    Russia: {France: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy]},
    {turn: 1, moves: [France claims control in Alsace-Lorraine], claims: {score: {France: 6}}},
    {turn: 1, moves: [France claims understanding in Austria], claims: {score: {France: 7}}},
    {turn: 1, moves: [France claims understanding in Britain], claims: {score: {France: 11}}},
    {turn: 1, moves: [France claims understanding in Czechoslovakia], claims: {score: {France: 13}}},
    {turn: 1, moves: [France claims understanding in Germany], claims: {score: {France: 15}}},
    {turn: 1, moves: [France claims understanding in Italy], claims: {score: {France: 17}}},
    {turn: 1, moves: [France claims understanding in Poland], claims: {score: {France: 19}}},
    {turn: 1, moves: [France claims understanding in Rhineland], claims: {score: {France: 21}}},
    {turn: 1, moves: [France claims understanding in Russia], claims: {score: {France: 23}}}]}
- {name: Alliance points for Britain, source: National Objectives Chart, scenario: british-us-alliance,
  start: {turn: 1, facts: {pfs: {Austria: {Britain: 6}, Baltic States: {Britain: 6}, Czechoslovakia: {Britain: 6},
    France: {Britain: 6}, Germany: {Britain: 6}, Italy: {Britain: 6}, Poland: {Britain: 6}, Rhineland: {Britain: 6},
    Romania: {Britain: 6}, Russia: {Britain: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 9 in Italy]},
    {turn: 1, moves: [Britain claims understanding in Austria], claims: {score: {Britain: 2}}},
    {turn: 1, moves: [Britain claims control in Baltic States], claims: {score: {Britain: 4}}},
    {turn: 1, moves: [Britain claims understanding in Czechoslovakia], claims: {score: {Britain: 5}}},
    {turn: 1, moves: [Britain claims understanding in France], claims: {score: {Britain: 8}}},
    {turn: 1, moves: [Britain claims control in Germany], claims: {score: {Britain: 13}}},
    {turn: 1, moves: [Britain claims understanding in Italy], claims: {score: {Britain: 15}}},
    {turn: 1, moves: [Britain claims understanding in Poland], claims: {score: {Britain: 18}}},
    {turn: 1, moves: [Britain claims control in Rhineland], claims: {score: {Britain: 19}}},
    {turn: 1, moves: [Britain claims understanding in Romania], claims: {score: {Britain: 21}}},
    {turn: 1, moves: [Britain claims understanding in Russia], claims: {score: {Britain: 25}}}]}
- {name: Alliance points for Russia, source: National Objectives Chart, scenario: british-us-alliance,
  start: {turn: 1, facts: {pfs: {Baltic States: {Russia: 6}, Britain: {Russia: 6}, Czechoslovakia: {Russia: 6},
    France: {Russia: 6}, Germany: {Russia: 6}, Poland: {Russia: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 9 in Italy,
      Russia places 6 in Italy]},
    {turn: 1, moves: [Russia claims control in Baltic States], claims: {score: {Russia: 5}}},
    {turn: 1, moves: [Russia claims understanding in Britain], claims: {score: {Russia: 7}}},
    {turn: 1, moves: [Russia claims understanding in Czechoslovakia], claims: {score: {Russia: 10}}},
    {turn: 1, moves: [Russia claims understanding in France], claims: {score: {Russia: 12}}},
    {turn: 1, moves: [Russia claims understanding in Germany], claims: {score: {Russia: 18}}},
    {turn: 1, moves: [Russia claims control in Poland], claims: {score: {Russia: 22}}}]}
- {name: Alliance points for Germany, source: National Objectives Chart, scenario: british-us-alliance,
  start: {turn: 1, facts: {pfs: {Alsace-Lorraine: {Germany: 6}, Austria: {Germany: 6}, Baltic States: {Germany: 6},
    Britain: {Germany: 6}, Czechoslovakia: {Germany: 6}, France: {Germany: 6}, Italy: {Germany: 6},
    Poland: {Germany: 6}, Rhineland: {Germany: 6}, Romania: {Germany: 6}, Russia: {Germany: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 9 in Italy,
      Russia places 6 in Italy, Germany places 12 in Italy]},
    {turn: 1, moves: [Germany claims control in Alsace-Lorraine], claims: {score: {Germany: 1}}},
    {turn: 1, moves: [Germany claims control in Austria], claims: {score: {Germany: 5}}},
    {turn: 1, moves: [Germany claims control in Baltic States], claims: {score: {Germany: 7}}},
    {turn: 1, moves: [Germany claims understanding in Britain], claims: {score: {Germany: 8}}},
    {turn: 1, moves: [Germany claims control in Czechoslovakia], claims: {score: {Germany: 11}}},
    {turn: 1, moves: [Germany claims understanding in France], claims: {score: {Germany: 12}}},
    {turn: 1, moves: [Germany claims understanding in Italy], claims: {score: {Germany: 13}}},
    {turn: 1, moves: [Germany claims control in Poland], claims: {score: {Germany: 16}}},
    {turn: 1, moves: [Germany claims control in Rhineland], claims: {score: {Germany: 21}}},
    {turn: 1, moves: [Germany claims control in Romania], claims: {score: {Germany: 24}}},
    {turn: 1, moves: [Germany claims understanding in Russia], claims: {score: {Germany: 26}}}]}

- {name: Crusade points for USA, source: National Objectives Chart, scenario: anti-bolshevik-crusade,
  start: {turn: 1, facts: {pfs: {Austria: {USA: 6}, Baltic States: {USA: 6}, Britain: {USA: 6},
    Czechoslovakia: {USA: 6}, France: {USA: 6}, Germany: {USA: 6}, Italy: {USA: 6}, Poland: {USA: 6}, Romania: {USA: 6},
    Russia: {USA: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy]},
    {turn: 1, moves: [USA claims understanding in Austria], claims: {score: {USA: 1}}},
    {turn: 1, moves: [USA claims understanding in Baltic States], claims: {score: {USA: 3}}},
    {turn: 1, moves: [USA claims understanding in Britain], claims: {score: {USA: 9}}},
    {turn: 1, moves: [USA claims understanding in Czechoslovakia], claims: {score: {USA: 10}}},
    {turn: 1, moves: [USA claims understanding in France], claims: {score: {USA: 14}}},
    {turn: 1, moves: [USA claims understanding in Germany], claims: {score: {USA: 18}}},
    {turn: 1, moves: [USA claims understanding in Italy], claims: {score: {USA: 20}}},
    {turn: 1, moves: [USA claims understanding in Poland], claims: {score: {USA: 23}}},
    {turn: 1, moves: [USA claims understanding in Romania], claims: {score: {USA: 24}}},
    {turn: 1, moves: [USA claims understanding in Russia], claims: {score: {USA: 25}}}]}
- {name: Crusade points for France, source: National Objectives Chart, scenario: anti-bolshevik-crusade,
  start: {turn: 1, facts: {pfs: {Austria: {France: 6}, Baltic States: {France: 6}, Britain: {France: 6},
    Germany: {France: 6}, Italy: {France: 6}, Poland: {France: 6}, Romania: {France: 6}, Russia: {France: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy]},
    {turn: 1, moves: [France claims understanding in Austria], claims: {score: {France: 2}}},
    {turn: 1, moves: [France claims understanding in Baltic States], claims: {score: {France: 4}}},
    {turn: 1, moves: [France claims understanding in Britain], claims: {score: {France: 9}}},
    {turn: 1, moves: [France claims understanding in Germany], claims: {score: {France: 15}}},
    {turn: 1, moves: [France claims understanding in Italy], claims: {score: {France: 18}}},
    {turn: 1, moves: [France claims understanding in Poland], claims: {score: {France: 20}}},
    {turn: 1, moves: [France claims understanding in Romania], claims: {score: {France: 22}}},
    {turn: 1, moves: [France claims understanding in Russia], claims: {score: {France: 23}}}]}
- {name: Crusade points for Britain, source: National Objectives Chart, scenario: anti-bolshevik-crusade,
  start: {turn: 1, facts: {pfs: {Austria: {Britain: 6}, Baltic States: {Britain: 6}, Czechoslovakia: {Britain: 6},
    France: {Britain: 6}, Germany: {Britain: 6}, Italy: {Britain: 6}, Poland: {Britain: 6}, Russia: {Britain: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy]},
    {turn: 1, moves: [Britain claims understanding in Austria], claims: {score: {Britain: 1}}},
    {turn: 1, moves: [Britain claims control in Baltic States], claims: {score: {Britain: 7}}},
    {turn: 1, moves: [Britain claims understanding in Czechoslovakia], claims: {score: {Britain: 12}}},
    {turn: 1, moves: [Britain claims understanding in France], claims: {score: {Britain: 17}}},
    {turn: 1, moves: [Britain claims understanding in Germany], claims: {score: {Britain: 22}}},
    {turn: 1, moves: [Britain claims understanding in Italy], claims: {score: {Britain: 25}}},
    {turn: 1, moves: [Britain claims understanding in Poland], claims: {score: {Britain: 27}}},
    {turn: 1, moves: [Britain claims understanding in Russia], claims: {score: {Britain: 28}}}]}
- {name: Crusade points for Russia, source: National Objectives Chart, scenario: anti-bolshevik-crusade,
  start: {turn: 1, facts: {pfs: {Austria: {Russia: 6}, Baltic States: {Russia: 6}, Britain: {Russia: 6},
    Czechoslovakia: {Russia: 6}, France: {Russia: 6}, Germany: {Russia: 6}, Poland: {Russia: 6}, Romania: {Russia: 6},
    Russia: {Russia: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy,
      Russia places 6 in Italy]},
    {turn: 1, moves: [Russia claims control in Austria], claims: {score: {Russia: 2}}},
    {turn: 1, moves: [Russia claims control in Baltic States], claims: {score: {Russia: 6}}},
    {turn: 1, moves: [Russia claims understanding in Britain], claims: {score: {Russia: 7}}},
    {turn: 1, moves: [Russia claims understanding in Czechoslovakia], claims: {score: {Russia: 8}}},
    {turn: 1, moves: [Russia claims understanding in France], claims: {score: {Russia: 9}}},
    {turn: 1, moves: [Russia claims understanding in Germany], claims: {score: {Russia: 10}}},
    {turn: 1, moves: [Russia claims control in Poland], claims: {score: {Russia: 16}}},
    {turn: 1, moves: [Russia claims control in Romania], claims: {score: {Russia: 20}}},
    {turn: 1, moves: [Russia claims understanding in Russia], claims: {score: {Russia: 21}}}]}
- {name: Crusade points for Germany, source: National Objectives Chart, scenario: anti-bolshevik-crusade,
  start: {turn: 1, facts: {pfs: {Austria: {Germany: 6}, Baltic States: {Germany: 6}, Britain: {Germany: 6},
    Czechoslovakia: {Germany: 6}, France: {Germany: 6}, Italy: {Germany: 6}, Poland: {Germany: 6},
    Rhineland: {Germany: 6}, Romania: {Germany: 6}, Russia: {Germany: 6}, United States: {Germany: 6}}}},
  turns: [{turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy,
      Russia places 6 in Italy, Germany places 12 in Italy]},
    {turn: 1, moves: [Germany claims control in Austria], claims: {score: {Germany: 2}}},
    {turn: 1, moves: [Germany claims control in Baltic States], claims: {score: {Germany: 6}}},
    {turn: 1, moves: [Germany claims understanding in Britain], claims: {score: {Germany: 9}}},
    {turn: 1, moves: [Germany claims control in Czechoslovakia], claims: {score: {Germany: 10}}},
    {turn: 1, moves: [Germany claims understanding in France], claims: {score: {Germany: 13}}},
    {turn: 1, moves: [Germany claims understanding in Italy], claims: {score: {Germany: 14}}},
    {turn: 1, moves: [Germany claims control in Poland], claims: {score: {Germany: 17}}},
    {turn: 1, moves: [Germany claims control in Rhineland], claims: {score: {Germany: 19}}},
    {turn: 1, moves: [Germany claims control in Romania], claims: {score: {Germany: 22}}},
    {turn: 1, moves: [Germany claims understanding in Russia], claims: {score: {Germany: 26}}},
    {turn: 1, moves: [Germany claims understanding in United States], claims: {score: {Germany: 28}}}]}

- name: Historical income over six turns
  source: PF Allocation Chart
  turns:
  - {turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy,
      Russia places 6 in Italy, Germany places 12 in Italy],
      claims: {allotment: {USA: 2, France: 4, Britain: 8, Russia: 6, Germany: 12}}}
  - {turn: 2, moves: [USA places 4 in Italy, France places 6 in Italy, Britain places 10 in Italy,
      Russia places 8 in Italy, Germany places 16 in Italy],
      claims: {allotment: {USA: 4, France: 6, Britain: 10, Russia: 8, Germany: 16}}}
  - {turn: 3, moves: [USA places 6 in Italy, France places 8 in Italy, Britain places 12 in Italy,
      Russia places 10 in Italy, Germany places 20 in Italy],
      claims: {allotment: {USA: 6, France: 8, Britain: 12, Russia: 10, Germany: 20}}}
  - {turn: 4, moves: [USA places 8 in Italy, France places 10 in Italy, Britain places 14 in Italy,
      Russia places 12 in Italy, Germany places 24 in Italy],
      claims: {allotment: {USA: 8, France: 10, Britain: 14, Russia: 12, Germany: 24}}}
  - {turn: 5, moves: [USA places 10 in Italy, France places 12 in Italy, Britain places 16 in Italy,
      Russia places 14 in Italy, Germany places 28 in Italy],
      claims: {allotment: {USA: 10, France: 12, Britain: 16, Russia: 14, Germany: 28}}}
  - {turn: 6, moves: [USA places 12 in Italy, France places 14 in Italy, Britain places 18 in Italy,
      Russia places 16 in Italy, Germany places 32 in Italy],
      claims: {allotment: {USA: 12, France: 14, Britain: 18, Russia: 16, Germany: 32}}}

- name: Alliance income over six turns
  source: PF Allocation Chart
  scenario: british-us-alliance
  turns:
  - {turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 9 in Italy,
      Russia places 6 in Italy, Germany places 12 in Italy],
      claims: {allotment: {USA: 2, France: 4, Britain: 9, Russia: 6, Germany: 12}}}
  - {turn: 2, moves: [USA places 4 in Italy, France places 6 in Italy, Britain places 12 in Italy,
      Russia places 8 in Italy, Germany places 16 in Italy],
      claims: {allotment: {USA: 4, France: 6, Britain: 12, Russia: 8, Germany: 16}}}
  - {turn: 3, moves: [USA places 6 in Italy, France places 8 in Italy, Britain places 15 in Italy,
      Russia places 10 in Italy, Germany places 20 in Italy],
      claims: {allotment: {USA: 6, France: 8, Britain: 15, Russia: 10, Germany: 20}}}
  - {turn: 4, moves: [USA places 8 in Italy, France places 10 in Italy, Britain places 18 in Italy,
      Russia places 12 in Italy, Germany places 24 in Italy],
      claims: {allotment: {USA: 8, France: 10, Britain: 18, Russia: 12, Germany: 24}}}
  - {turn: 5, moves: [USA places 10 in Italy, France places 12 in Italy, Britain places 21 in Italy,
      Russia places 14 in Italy, Germany places 28 in Italy],
      claims: {allotment: {USA: 10, France: 12, Britain: 21, Russia: 14, Germany: 28}}}
  - {turn: 6, moves: [USA places 12 in Italy, France places 14 in Italy, Britain places 24 in Italy,
      Russia places 16 in Italy, Germany places 32 in Italy],
      claims: {allotment: {USA: 12, France: 14, Britain: 24, Russia: 16, Germany: 32}}}

- name: Crusade income over six turns
  source: PF Allocation Chart
  scenario: anti-bolshevik-crusade
  turns:
  - {turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy,
      Russia places 6 in Italy, Germany places 12 in Italy],
      claims: {allotment: {USA: 2, France: 4, Britain: 8, Russia: 6, Germany: 12}}}
  - {turn: 2, moves: [USA places 4 in Italy, France places 6 in Italy, Britain places 10 in Italy,
      Russia places 8 in Italy, Germany places 16 in Italy],
      claims: {allotment: {USA: 4, France: 6, Britain: 10, Russia: 8, Germany: 16}}}
  - {turn: 3, moves: [USA places 6 in Italy, France places 8 in Italy, Britain places 12 in Italy,
      Russia places 10 in Italy, Germany places 20 in Italy],
      claims: {allotment: {USA: 6, France: 8, Britain: 12, Russia: 10, Germany: 20}}}
  - {turn: 4, moves: [USA places 8 in Italy, France places 10 in Italy, Britain places 14 in Italy,
      Russia places 12 in Italy, Germany places 24 in Italy],
      claims: {allotment: {USA: 8, France: 10, Britain: 14, Russia: 12, Germany: 24}}}
  - {turn: 5, moves: [USA places 10 in Italy, France places 12 in Italy, Britain places 16 in Italy,
      Russia places 14 in Italy, Germany places 28 in Italy],
      claims: {allotment: {USA: 10, France: 12, Britain: 16, Russia: 14, Germany: 28}}}
  - {turn: 6, moves: [USA places 12 in Italy, France places 14 in Italy, Britain places 18 in Italy,
      Russia places 16 in Italy, Germany places 32 in Italy],
      claims: {allotment: {USA: 12, France: 14, Britain: 18, Russia: 16, Germany: 32}}}

- name: A roll of 1 in each odds column
  source: Diplomatic Conflict Table
  start: {turn: 1, facts: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 9, France: 3},
    Romania: {USA: 12, France: 3}, Russia: {USA: 15, France: 3}}}}
  turns: [{turn: 1, moves: [USA places 2 in Britain, USA attacks France in Austria, USA rolls 1,
      USA attacks France in Italy, USA rolls 1, USA attacks France in Poland, USA rolls 1,
      USA attacks France in Romania, USA rolls 1, USA attacks France in Russia, USA rolls 1],
    claims: {pfs: {Austria: {USA: 3, France: 0}, Italy: {USA: 6, France: 0}, Poland: {USA: 9, France: 0},
      Romania: {USA: 12, France: 0}, Russia: {USA: 15, France: 0}}}}]
- name: A roll of 2 in each odds column
  source: Diplomatic Conflict Table
  start: {turn: 1, facts: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 9, France: 3},
    Romania: {USA: 12, France: 3}, Russia: {USA: 15, France: 3}}}}
  turns: [{turn: 1, moves: [USA places 2 in Britain, USA attacks France in Austria, USA rolls 2,
      USA attacks France in Italy, USA rolls 2, USA attacks France in Poland, USA rolls 2,
      USA attacks France in Romania, USA rolls 2, USA attacks France in Russia, USA rolls 2],
    claims: {pfs: {Austria: {USA: 0, France: 0}, Italy: {USA: 3, France: 0}, Poland: {USA: 9, France: 0},
      Romania: {USA: 12, France: 0}, Russia: {USA: 15, France: 0}}}}]
- name: A roll of 3 in each odds column
  source: Diplomatic Conflict Table
  start: {turn: 1, facts: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 9, France: 3},
    Romania: {USA: 12, France: 3}, Russia: {USA: 15, France: 3}}}}
  turns: [{turn: 1, moves: [USA places 2 in Britain, USA attacks France in Austria, USA rolls 3,
      USA attacks France in Italy, USA rolls 3, USA attacks France in Poland, USA rolls 3,
      USA attacks France in Romania, USA rolls 3, USA attacks France in Russia, USA rolls 3],
    claims: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 3, France: 0}, Poland: {USA: 9, France: 0},
      Romania: {USA: 12, France: 0}, Russia: {USA: 15, France: 0}}}}]
- name: A roll of 4 in each odds column
  source: Diplomatic Conflict Table
  start: {turn: 1, facts: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 9, France: 3},
    Romania: {USA: 12, France: 3}, Russia: {USA: 15, France: 3}}}}
  turns: [{turn: 1, moves: [USA places 2 in Britain, USA attacks France in Austria, USA rolls 4,
      USA attacks France in Italy, USA rolls 4, USA attacks France in Poland, USA rolls 4,
      USA attacks France in Romania, USA rolls 4, USA attacks France in Russia, USA rolls 4],
    claims: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 3, France: 0}, Poland: {USA: 6, France: 0},
      Romania: {USA: 12, France: 0}, Russia: {USA: 15, France: 0}}}}]
- name: A roll of 5 in each odds column
  source: Diplomatic Conflict Table
  start: {turn: 1, facts: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 9, France: 3},
    Romania: {USA: 12, France: 3}, Russia: {USA: 15, France: 3}}}}
  turns: [{turn: 1, moves: [USA places 2 in Britain, USA attacks France in Austria, USA rolls 5,
      USA attacks France in Italy, USA rolls 5, USA attacks France in Poland, USA rolls 5,
      USA attacks France in Romania, USA rolls 5, USA attacks France in Russia, USA rolls 5],
    claims: {pfs: {Austria: {USA: 0, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 6, France: 0},
      Romania: {USA: 9, France: 0}, Russia: {USA: 15, France: 0}}}}]
- name: A roll of 6 in each odds column
  source: Diplomatic Conflict Table
  start: {turn: 1, facts: {pfs: {Austria: {USA: 3, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 9, France: 3},
    Romania: {USA: 12, France: 3}, Russia: {USA: 15, France: 3}}}}
  turns: [{turn: 1, moves: [USA places 2 in Britain, USA attacks France in Austria, USA rolls 6,
      USA attacks France in Italy, USA rolls 6, USA attacks France in Poland, USA rolls 6,
      USA attacks France in Romania, USA rolls 6, USA attacks France in Russia, USA rolls 6],
    claims: {pfs: {Austria: {USA: 0, France: 3}, Italy: {USA: 6, France: 3}, Poland: {USA: 9, France: 3},
      Romania: {USA: 9, France: 0}, Russia: {USA: 12, France: 0}}}}]

- name: The wrong counter, or bare PFs, neither scores nor spoils
  source: National Objectives Chart, legend
  start: {turn: 1, facts: {pfs: {Poland: {Germany: 6}, Britain: {France: 6}}, understanding: {Poland: {Germany: yes}}}}
  turns: [{turn: 1, claims: {score: {USA: 25, France: 0, Britain: 0, Russia: 0, Germany: 0}}}]
- name: Even the American counter spoils an NU
  source: National Objectives Chart, legend
  start: {turn: 1, facts: {pfs: {Russia: {USA: 5}}, understanding: {Russia: {USA: yes}}}}
  turns: [{turn: 1, claims: {score: {USA: 23}}}]
- name: Income can be neither exceeded nor held back
  source: PF Allocation Chart, note
  turns:
  - {turn: 1, moves: [{move: USA places 3 in Italy, expect: illegal, rules: [over_allotment]}]}
  - {turn: 1, moves: [USA places 1 in Italy], findings: yes, claims: {unplaced: {USA: 1}}}
