story:
  - id: chase-opening
    scene: [adelaide, day, official, bus]
    text:
      en: >-
        Colonel Pym of the Royal Automobile and Yacht Club addresses the field from the roof of a
        bus. The rules are few. There are checkpoints, some of them in other countries; how you
        get over the wet parts is your affair. The prize is that the Club pays off your vehicle.
        "Which brings me to our sponsors," he says, and two grey ladies look up from their
        knitting, one in a tow truck and one in a motor launch. You signed something last night.
        It appears that the first instalment was due at breakfast. "The Misses Dunn have
        sportingly agreed to finish the row." He fires the pistol.
      pl: >-
        Pułkownik Pym z Królewskiego Klubu Automobilowo-Jachtowego przemawia z dachu autobusu.
        Zasad jest niewiele. Są punkty kontrolne, niektóre za granicą; jak pokonasz mokre odcinki,
        to twoja sprawa. W nagrodę Klub spłaca twój pojazd. „I tu słowo o sponsorach” – mówi, a
        znad robótek podnoszą wzrok dwie siwe panie, jedna w lawecie, druga w motorówce. Na czymś
        widnieje twój wczorajszy podpis. Wygląda na to, że termin pierwszej raty minął przy
        śniadaniu. „Panny Dunn zgodziły się po sportowemu dokończyć rządek”. Pada strzał.
    do: [everyone: [gain: {fuel: 2}], hear: chase-old-champion]

  - id: chase-release
    scene: [adelaide, dusk, tow-truck]
    text:
      en: >-
        Back in Adelaide, Ada Dunn casts off, and so, in her own sense, does Bea. They roll up the
        knitting and synchronise their thermoses. In thirty-one years of debt collection they have
        never been seen to hurry, to sleep or to take a wrong turning, and they have one method,
        which is to go after whoever is doing best, since that is where the money is. Ada gets
        seasick and Bea gets carsick. It is the only mercy in the arrangement.
      pl: >-
        Tymczasem w Adelaide Ada Dunn zamyka ostatnie oczko, a Bea oddaje cumy. Zwijają robótki i
        synchronizują termosy. Przez trzydzieści jeden lat ściągania długów nikt nie widział, żeby
        się spieszyły, spały albo źle skręciły. Metodę mają jedną: ścigać tego, komu idzie
        najlepiej, bo tam są pieniądze. Ada choruje na morzu, a Bea w samochodzie. To jedyna
        okoliczność łagodząca.
    do: [everyone: [gain: {water: 1}]]

  - id: chase-ada
    scene: [matriarch, tow-truck]
    text:
      en: >-
        You don't hear the truck. There is simply a hook on your bumper that wasn't there before,
        and Ada Dunn on a folding stool beside it, filling in the date. "No need to get up, dear,"
        she says. She has a cardigan, a winch rated at forty tonnes, and a writ with your name
        already on it in beautiful copperplate. She would accept something on account. She also
        has a weakness for rosettes, which she wins none of, as the other jam-makers are too
        frightened to hold the show.
      pl: >-
        Lawety nie słychać. Po prostu na zderzaku wisi hak, którego przedtem nie było, a obok na
        składanym stołeczku siedzi Ada Dunn i wpisuje datę. „Nie wstawaj, kochanie” – mówi. Ma
        sweterek, wyciągarkę na czterdzieści ton i nakaz z twoim imieniem, pięknie
        wykaligrafowanym. Przyjęłaby coś na poczet długu. Ma też słabość do rozetek, których sama
        nie zdobywa, bo inne gospodynie ze strachu odwołują konkursy konfitur.
    do:
      - remember: chase-met-ada
      - choose:
          - id: pay
            label: {en: Pay an instalment, pl: Zapłać ratę}
            cost: {value: 3}
            bot: {worth: 6}
          - id: rosette
            label: {en: Give her a rosette, pl: Oddaj jej rozetkę}
            when: {holds: chase-rosettes}
            bot: {worth: 4}
            do: [{advance: chase-rosettes, by: -1}]
          - id: unbolt
            label: {en: "Quietly unbolt the bumper, or take a writ", pl: Po cichu odkręć zderzak albo przyjmij nakaz}
            bot: {worth: 6}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: She tows it away with every sign of satisfaction.
                      pl: Odholowuje go z wyraźną satysfakcją.
                  - damage: 1
                failure:
                  - say:
                      en: '"Other way, dear," she says, and tucks the writ under your wiper.'
                      pl: „W drugą stronę, kochanie” – mówi i wsuwa nakaz za wycieraczkę.
                  - advance: chase-writs
                  - {when: {option: "mode:clock"}, then: [advance: chase-case]}

  - id: chase-ada-again
    scene: [dusk, tow-truck]
    text:
      en: >-
        This time you see her first, reversing towards you at a walking pace with her indicator on.
        Ada has brought a second stool. She has also brought a chain that goes round the axle, and a
        jar of marmalade, because she thought you looked peaky. There is just time to be elsewhere.
      pl: >-
        Tym razem widzisz ją wcześniej: cofa ku tobie w tempie spacerowym, z włączonym kierunkowskazem.
        Ada przywiozła drugi stołeczek. Ma też łańcuch, który zakłada się na oś, i słoik marmolady,
        bo ostatnio zmartwiła ją twoja cera. Jest akurat tyle czasu, żeby być gdzie indziej.
    do:
      - choose:
          - id: pay
            label: {en: Sit down and settle this month's, pl: Usiądź i ureguluj ten miesiąc}
            cost: {value: 3}
            bot: {worth: 6}
          - id: rosette
            label: {en: Pin a rosette on the marmalade, pl: Przypnij rozetkę do marmolady}
            when: {holds: chase-rosettes}
            bot: {worth: 4}
            do: [{advance: chase-rosettes, by: -1}]
          - id: hide
            label: {en: "Disguise the vehicle as a bush, or take a writ", pl: Zamaskuj pojazd jako krzak albo przyjmij nakaz}
            bot: {worth: 6}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: She eats her lunch in your shade, and goes. You had picked a thorn bush.
                      pl: Zjada drugie śniadanie w twoim cieniu i odjeżdża. Trafił ci się krzak kolczasty.
                  - wounds: 1
                failure:
                  - say:
                      en: She serves it on the bush.
                      pl: Doręcza nakaz krzakowi.
                  - advance: chase-writs
                  - {when: {option: "mode:clock"}, then: [advance: chase-case]}

  - id: chase-bea
    scene: [quay, matriarch, seabird]
    text:
      en: >-
        There is a launch at the steps with its engine off and a geranium in the wheelhouse. Bea
        Dunn is the younger sister and the talker. She asks after your crossing, your chest and
        your mother, and somewhere in the course of this you notice that she is holding out an
        envelope, and that your hand, which was nicely brought up, has started to reach for it. It
        isn't served until you touch it. She takes instalments, she says, or any little keepsake
        of the race.
      pl: >-
        Przy schodkach stoi motorówka ze zgaszonym silnikiem i pelargonią w sterówce. Bea Dunn to
        ta młodsza i rozmowniejsza. Pyta o podróż, o kaszel i o mamę, a ty w pewnej chwili
        spostrzegasz, że wyciąga kopertę i że twoja dobrze wychowana ręka już po nią sięga. Dopóki
        nie dotkniesz, nakaz nie jest doręczony. Bea nadmienia, że przyjmuje też raty albo jakąś
        drobną pamiątkę z wyścigu.
    do:
      - remember: chase-met-bea
      - choose:
          - id: pay
            label: {en: Pay something on account, pl: Wpłać coś na poczet długu}
            cost: {value: 3}
            bot: {worth: 6}
          - id: rosette
            label: {en: Offer a rosette as a keepsake, pl: Daj rozetkę na pamiątkę}
            when: {holds: chase-rosettes}
            bot: {worth: 4}
            do: [{advance: chase-rosettes, by: -1}]
          - id: talk
            label: {en: "Out-talk her, or take a writ", pl: Zagadaj ją albo przyjmij nakaz}
            bot: {worth: 6}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: You ask about the geranium. She misses the tide, and you are hoarse.
                      pl: Pytasz o pelargonię. Ona przegapia odpływ, tobie zasycha w gardle.
                  - lose: {water: 1}
                failure:
                  - say:
                      en: '"Hold this a moment," she says, and you do.'
                      pl: „Potrzymaj chwilkę” – mówi, a ty trzymasz.
                  - advance: chase-writs
                  - {when: {option: "mode:clock"}, then: [advance: chase-case]}

  - id: chase-bea-again
    scene: [quay, fog, matriarch]
    text:
      en: >-
        "Only me," says Bea. The geranium has been repotted. She has been thinking about what you
        said last time, and about your mother, to whom she has written. Today's envelope is scented.
        She is rather nervous of germs, she confides, moving closer, what with meeting so many people.
      pl: >-
        „To tylko ja” – mówi Bea. Pelargonia ma nową doniczkę. Bea dużo myślała o waszej rozmowie i o
        twojej mamie, do której już napisała. Dzisiejsza koperta jest perfumowana. Przysuwając się,
        zwierza ci się, że okropnie boi się zarazków, bo tylu ludzi spotyka.
    do:
      - choose:
          - id: pay
            label: {en: Pay her to stop writing, pl: "Zapłać, żeby przestała pisać"}
            cost: {value: 3}
            bot: {worth: 6}
          - id: rosette
            label: {en: Award the geranium a rosette, pl: Przyznaj rozetkę pelargonii}
            when: {holds: chase-rosettes}
            bot: {worth: 4}
            do: [{advance: chase-rosettes, by: -1}]
          - id: spots
            label: {en: "Come out in spots, or take a writ", pl: Dostań wysypki albo przyjmij nakaz}
            bot: {worth: 6}
            do:
              - test: aid
                difficulty: 3
                success:
                  - say:
                      en: She is hull down in four minutes. The spots take a can of water to shift.
                      pl: Po czterech minutach znika za horyzontem. Na zmycie krost idzie kanister wody.
                  - lose: {water: 1}
                failure:
                  - say:
                      en: She licks her handkerchief, wipes one off, and hands you the envelope.
                      pl: Ślini chusteczkę, ściera jedną krostę i wręcza ci kopertę.
                  - advance: chase-writs
                  - {when: {option: "mode:clock"}, then: [advance: chase-case]}

  - id: chase-terms
    scene: [township, child]
    text:
      en: >-
        A telegram catches up with you, reply paid. DEARS, it says. YOU ARE LOOKING TIRED. COLONEL
        PYM OWES US FOR THE BUS AND COULD BE ASKED TO LOSE A DAY FROM HIS WATCH. WE SHOULD ONLY WANT
        A SIGNATURE OR TWO, NOTHING THAT WOULD MATTER UNLESS THERE WERE OTHERS. WRAP UP WARM. A AND
        B DUNN. The boy has a pencil ready, and the forms are already marked with little crosses.
      pl: >-
        Dogania was telegram z opłaconą odpowiedzią. KOCHANI, czytacie. MIZERNIE WYGLĄDACIE.
        PUŁKOWNIK PYM WISI NAM ZA AUTOBUS I MÓGŁBY ZGUBIĆ JEDEN DZIEŃ Z ZEGARKA. CHCEMY TYLKO PARU
        PODPISÓW, BEZ ZNACZENIA, O ILE NIE BĘDZIE NASTĘPNYCH. UBIERAJCIE SIĘ CIEPŁO. A I B DUNN.
        Posłaniec trzyma już ołówek, a na formularzach ktoś zaznaczył krzyżykami, gdzie podpisać.
    do:
      - choose:
          - id: sign
            label:
              en: "Sign: 1 more round, for 2 writs towards the court order"
              pl: "Podpisz: 1 runda więcej za 2 nakazy na poczet wyroku"
            when: {unless: {at-least: {chase-case: 2}}}
            bot: {worth: 4, when: {unless: {everyone: {at-least: {chase-stamps: 3}}}}}
            do: [gain-time: 1, {advance: chase-case, by: 2}]
          - id: refuse
            label: {en: Reply NO THANK YOU, pl: Odpisz DZIĘKUJEMY NIE}
            bot: {worth: 2}
        party: true
