# The bush meetings, which are held in this order from a starting point picked by lot.
figure:
  - id: crown-meeting-north
    name: {en: Northern bush meeting, pl: Wiec na północy}
    appears:
      en: "the next northern bush meeting is called {at}"
      pl: "następny wiec na północy zbiera się {at}"
    icon: public-speaker
    text:
      en: The first knight to address it wins Bush votes, worth 1 point each.
      pl: Kto pierwszy tu przemówi, zdobędzie głosy buszu, po 1 punkcie każdy.
  - id: crown-meeting-south
    name: {en: Southern bush meeting, pl: Wiec na południu}
    appears:
      en: "the next southern bush meeting is called {at}"
      pl: "następny wiec na południu zbiera się {at}"
    icon: public-speaker
    text:
      en: It has Bush votes for one speaker, and then moves on.
      pl: Ma głosy buszu dla jednego mówcy, a potem zbiera się gdzie indziej.

story:
  - id: crown-shearers-meeting
    scene: [warehouse, lamplight, crowd]
    text:
      en: >-
        Two hundred shearers have been on strike since before there stopped being sheep. They have
        stayed out on principle. The secretary says that they will back any candidate who can show a
        union ticket, or failing that take the wool off this, and two men carry in a sofa. He adds,
        lower, that he has the minutes of a meeting at which one of your rivals crossed a picket
        line.
      pl: >-
        Dwustu postrzygaczy strajkuje od czasów, gdy były jeszcze owce. Trwają dla zasady. Sekretarz
        mówi, że poprą każdego, kto pokaże legitymację związkową albo chociaż ostrzyże to tutaj, i
        dwóch ludzi wnosi kanapę. Ciszej dodaje, że ma protokół, z którego wynika, kto z twoich
        rywali był łamistrajkiem.
    do:
      - choose:
          - id: sofa
            label: {en: Shear the sofa (up to 2 Bush votes), pl: Ostrzyż kanapę (do 2 głosów buszu)}
            bot: {worth: 8}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: Fifty-one seconds, and not a nick. Old men weep.
                      pl: Pięćdziesiąt jeden sekund i ani draśnięcia. Starzy ludzie płaczą.
                  - {advance: crown-bush, by: 2}
                  - gain: {xp: 1}
                failure:
                  - say: {en: It has a spring left in it., pl: Została w niej jedna sprężyna.}
                  - advance: crown-bush
                  - wounds: 1
          - id: minutes
            label: {en: Buy the minutes (3 Mud on a rival), pl: Kup protokół (3 Błota dla rywala)}
            cost: {value: 1}
            bot: {worth: 7, when: {unless: {winning: true}}}
            do:
              - say:
                  en: It was a queue, strictly, but it won't be by Friday.
                  pl: Ściśle biorąc, chodziło o kolejkę, ale do piątku nikt nie będzie pamiętał.
              - {advance: crown-dirt, by: 3}
          - id: join
            label:
              en: Join the union (1 Bush vote, and gear)
              pl: Zapisz się do związku (1 głos buszu i sprzęt)
            bot: {worth: 5}
            do:
              - say:
                  en: You are now on strike, and are issued with the tools that you are not to use.
                  pl: Od tej chwili strajkujesz. Wydają ci narzędzia, których masz nie używać.
              - advance: crown-bush
              - {draw-gear: 1, working: true}

  - id: crown-radio-meeting
    scene: [table, radio-mast]
    text:
      en: >-
        The electorate is a wireless on a card table. "Go ahead, candidate," it says, and eleven
        stations, none within a week's drive of another, breathe at you. They were a school once;
        they are all in their sixties now, and still put their hands up. The battery is dying.
        Between the crackles, somebody at Mount Doreen is trying to tell you what she overheard on
        your rival's frequency.
      pl: >-
        Elektorat to radiostacja na stoliku do kart. „Kandydat, odbiór” – mówi, i sapie na ciebie
        jedenaście farm, odległych od siebie o tydzień jazdy. Kiedyś byli jedną klasą; dziś mają po
        sześćdziesiąt lat i nadal podnoszą rękę, zanim się odezwą. Akumulator dogorywa. Między
        trzaskami ktoś z Mount Doreen próbuje ci powtórzyć, co podsłuchał na fali twojego rywala.
    do:
      - choose:
          - id: aerial
            label:
              en: Get the set going and call the roll (up to 2 Bush votes)
              pl: Uruchom nadajnik i sprawdź obecność (do 2 głosów buszu)
            bot: {worth: 8}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: Twelve answer. Nobody had heard from Kevin in thirty years.
                      pl: Zgłasza się dwanaście. Kevina nie słyszano od trzydziestu lat.
                  - {advance: crown-bush, by: 2}
                  - gain: {xp: 1}
                failure:
                  - say: {en: You complete the circuit personally., pl: Zamykasz obwód osobiście.}
                  - advance: crown-bush
                  - wounds: 1
          - id: listen
            label:
              en: Spend the battery on Mount Doreen (3 Mud on a rival)
              pl: Zużyj resztkę prądu na Mount Doreen (3 Błota dla rywala)
            bot: {worth: 7, when: {unless: {winning: true}}}
            do:
              - say:
                  en: She repeats it twice, slowly, on an open channel.
                  pl: Powtarza dwa razy, powoli, na otwartym kanale.
              - {advance: crown-dirt, by: 3}
          - id: lost
            label:
              en: Promise them a school reunion (1 Bush vote, and gear)
              pl: Obiecaj im zjazd absolwentów (1 głos buszu i sprzęt)
            bot: {worth: 5}
            do:
              - say:
                  en: They tell you where the lost property is kept.
                  pl: Mówią ci, gdzie stoi pudło z rzeczami znalezionymi.
              - advance: crown-bush
              - {draw-gear: 1, working: true}

  - id: crown-council-meeting
    scene: [scrub, matriarch, table]
    text:
      en: >-
        The land council meets in a dry creek bed, and Aunty Marjorie has brought a folder. In it is
        every promise made to her people by a candidate since 1901, with a column for the date when
        it was kept. She lets you look at the column. "So we don't do speeches," she says. "There's
        a soak out past that ridge that's silted up, and there's a shovel."
      pl: >-
        Rada ziemska obraduje w suchym korycie potoku, a ciocia Marjorie przyniosła segregator. Ma w
        nim każdą obietnicę, jaką od 1901 roku złożyli jej ludziom kandydaci, i rubrykę na datę
        spełnienia. Pozwala ci obejrzeć tę rubrykę. „Dlatego przemówień nie słuchamy” – mówi. „Za
        tamtym grzbietem zamuliło się źródło. A tu jest łopata”.
    do:
      - choose:
          - id: tank
            label:
              en: Fill the clinic's tank from your own (2 Bush votes)
              pl: Napełnij zbiornik przychodni własną wodą (2 głosy buszu)
            cost: {water: 2}
            bot: {worth: 7}
            do:
              - say:
                  en: She finds a pen, and has to shake it.
                  pl: Znajduje długopis. Musi go najpierw rozpisać.
              - {advance: crown-bush, by: 2}
              - gain: {xp: 1, meds: 1}
          - id: dig
            label: {en: Take the shovel (up to 2 Bush votes), pl: Weź łopatę (do 2 głosów buszu)}
            bot: {worth: 8}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        At dusk the hole fills. She writes today's date, and looks at it for some
                        time.
                      pl: >-
                        O zmierzchu dół podchodzi wodą. Marjorie wpisuje dzisiejszą datę i długo na
                        nią patrzy.
                  - {advance: crown-bush, by: 2}
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: >-
                        You dig a fine hole in the wrong place. She gives you half a mark for
                        turning up.
                      pl: >-
                        Kopiesz piękny dół nie tam, gdzie trzeba. Dostajesz pół punktu za obecność.
                  - advance: crown-bush
                  - lose: {water: 1}

  - id: crown-cemetery-meeting
    scene: [elder, grave, grave]
    text:
      en: >-
        Notice on the gate: "POP. 3. ON THE ELECTORAL ROLL 1,140. Visitors are asked not to wake the
        voters." The sexton holds all the proxies and votes them conscientiously, as each would have
        wished. He has a cough that will shortly make it 1,141. He also knows where everything is
        buried, in both senses.
      pl: >-
        Tabliczka na bramie: „MIESZKAŃCÓW 3. W SPISIE WYBORCÓW 1140. Uprasza się nie budzić
        elektoratu”. Grabarz ma wszystkie pełnomocnictwa i głosuje sumiennie, tak jak każdy by sobie
        życzył. Ma też kaszel, który wkrótce zmieni tę liczbę na 1141. No i wie, gdzie co jest
        pogrzebane, w obu znaczeniach.
    do:
      - choose:
          - id: cough
            label:
              en: See to his cough (up to 2 Bush votes)
              pl: Zajmij się jego kaszlem (do 2 głosów buszu)
            bot: {worth: 8}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: He goes along the rows, and reports a swing to you.
                      pl: Obchodzi kwatery i melduje, że nastroje przechylają się na twoją stronę.
                  - {advance: crown-bush, by: 2}
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: Now you both have it, which is a bond.
                      pl: Teraz kaszlecie razem, a to zbliża.
                  - advance: crown-bush
                  - contamination: 1
          - id: skeleton
            label:
              en: Ask about a rival's skeleton (3 Mud on a rival)
              pl: Spytaj o trupa z szafy rywala (3 Błota dla rywala)
            cost: {value: 1}
            bot: {worth: 7, when: {unless: {winning: true}}}
            do:
              - say:
                  en: Row nine. He lends you a barrow.
                  pl: Kwatera dziewiąta. Pożycza ci taczkę.
              - {advance: crown-dirt, by: 3}
          - id: canvass
            label:
              en: Canvass them, row by row (1 Bush vote, and gear)
              pl: Agituj od grobu do grobu (1 głos buszu i sprzęt)
            bot: {worth: 5}
            do:
              - say:
                  en: A Mr Pruitt, the sexton feels, would have wanted you to have this.
                  pl: Grabarz czuje, że niejaki pan Pruitt chciałby ci to zostawić.
              - advance: crown-bush
              - {draw-gear: 1, working: true}

  - id: crown-fence-meeting
    scene: [drover, dingo]
    text:
      en: >-
        The people who mend the Dog Fence live along it, one every forty miles, and have come in for
        the first time in years. They stand well apart. They have one question, which is what you
        will do about the dogs, and while it is being put the dogs arrive, having noticed that
        nobody is on the fence.
      pl: >-
        Ludzie, którzy łatają Psi Płot, mieszkają wzdłuż niego, po jednym co sześćdziesiąt
        kilometrów, i zjechali się pierwszy raz od lat. Stoją w sporych odstępach. Mają jedno
        pytanie: co zrobisz z psami. W trakcie jego zadawania zjawiają się psy, które zauważyły, że
        płotu nikt nie pilnuje.
    do:
      - choose:
          - id: policy
            label:
              en: Demonstrate your policy (up to 3 Bush votes)
              pl: Zademonstruj swój program (do 3 głosów buszu)
            bot: {worth: 8}
            do:
              - fight:
                  type: beast
                  figure: dingo
                  health: 4
                  attack: melee
                  dice: [green, white]
                  rewards: {xp: 2, ammo: 1}
                  defeated: [{advance: crown-bush, by: 3}]
                  survives: [advance: crown-bush]
                name: {en: The Dog Question, pl: Kwestia psia}
                icon: wolf-head
          - id: roof
            label:
              en: Answer from the roof of your vehicle (1 Bush vote)
              pl: Odpowiedz z dachu pojazdu (1 głos buszu)
            bot: {worth: 3}
            do:
              - say:
                  en: >-
                    You promise an inquiry. The dogs eat the ballot box, but one paper is recovered.
                  pl: >-
                    Obiecujesz powołać komisję. Psy zjadają urnę, ale jedną kartę udaje się
                    odzyskać.
              - advance: crown-bush

  - id: crown-truckies-meeting
    scene: [highway, night, road-train]
    text:
      en: >-
        Thirty road trains are drawn up in a ring with their lights on. The drivers don't get down;
        you are to speak from the middle, and they will use their horns. One long means yes. A woman
        with no teeth and a logbook leans out to say that she gave one of your rivals a lift once,
        and that people will say anything on a night run.
      pl: >-
        Trzydzieści pociągów drogowych stoi w kręgu z zapalonymi światłami. Kierowcy nie wysiadają:
        masz mówić ze środka, a oni będą trąbić. Jeden długi znaczy „tak”. Bezzębna kobieta z
        książką wozu wychyla się z szoferki i mówi, że wiozła kiedyś kogoś z twoich rywali, a nocą w
        trasie ludzie opowiadają różne rzeczy.
    do:
      - choose:
          - id: speech
            label:
              en: Speak on the state of the roads (up to 2 Bush votes)
              pl: Przemów o stanie dróg (do 2 głosów buszu)
            bot: {worth: 8}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You name a particular pothole. The noise brings down a galah.
                      pl: Wymieniasz konkretną dziurę. Od klaksonów spada z nieba papuga.
                  - {advance: crown-bush, by: 2}
                  - gain: {xp: 1}
                failure:
                  - say: {en: You mention rail., pl: Wspominasz o kolei.}
                  - advance: crown-bush
                  - damage: 1
          - id: logbook
            label:
              en: Fill her tank, and read the logbook (3 Mud on a rival)
              pl: Zatankuj jej wóz i poczytaj książkę (3 Błota dla rywala)
            cost: {fuel: 1}
            bot: {worth: 7, when: {unless: {winning: true}}}
            do:
              - say:
                  en: It will be at every roadhouse in the country by morning.
                  pl: Do rana będzie o tym głośno w każdym zajeździe.
              - {advance: crown-dirt, by: 3}
          - id: load
            label:
              en: Help to shift a load (1 Bush vote, and gear)
              pl: Pomóż przy przeładunku (1 głos buszu i sprzęt)
            bot: {worth: 5}
            do:
              - say: {en: Something falls off the back., pl: Coś spada z naczepy.}
              - advance: crown-bush
              - {draw-gear: 1, working: true}
