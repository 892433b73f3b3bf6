encounter:
  - id: desert-last-reel
    name: {en: The Last Reel, pl: Ostatnia rolka}
    icon: film-spool
    scene: [cave, prospector]
    when: {terrain: [desert, crater]}
    text:
      en: >-
        A hatch opens in the ground and a man white with dust asks you in out of the heat. Thirty
        opal miners live down here, with a pedal projector and the last nine minutes of a film. A
        man in a hat turns round, a nurse opens a basket, a goose gets out, and everybody forgives
        everybody. The miners cry each time. They would give a great deal to know what for. The
        rest is said to be at a drive-in on the highway, but none of them can stand the sky.
      pl: >-
        W ziemi otwiera się klapa i biały od pyłu człowiek zaprasza cię do chłodu. Mieszka tu
        trzydziestu kopaczy opali. Mają projektor na pedały i ostatnie dziewięć minut filmu:
        mężczyzna w kapeluszu się odwraca, pielęgniarka otwiera koszyk, z koszyka wychodzi gęś i
        wszyscy sobie wybaczają. Górnicy za każdym razem płaczą. Dużo by dali, żeby wiedzieć
        dlaczego. Reszta jest podobno w kinie przy autostradzie, ale żaden z nich nie znosi widoku
        nieba.
    do:
      - choose:
          - id: tell
            label: {en: Act out the first five reels, pl: Odegraj im pierwsze pięć rolek}
            when: {deed: highway-drive-in-watched}
            do:
              - say:
                  en: '"So he was never a real bishop," someone whispers. They pay you out of the wall, with a pick.'
                  pl: „Czyli on wcale nie był biskupem” – szepcze ktoś w ciemności. Honorarium wykuwają ci ze ściany.
              - gain: {any: 4, xp: 1}
          - id: splice
            label: {en: "Mend the sound, and see it through", pl: Napraw dźwięk i obejrzyj do końca}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: It is in Hungarian. They are overjoyed to have so much more to discuss.
                      pl: Film okazuje się węgierski. Są zachwyceni, że doszło tyle nowych tematów.
                  - gain: {ammo: 2, water: 1}
                failure:
                  - say:
                      en: The nine minutes are now eight. You leave by a shaft that has no ladder.
                      pl: Z dziewięciu minut zostaje osiem. Wychodzisz szybem, w którym nie ma drabiny.
                  - wounds: 3
              - remember: desert-last-reel-watched
          - id: pedal
            label: {en: Take a turn on the pedals, pl: Popedałuj}
            do:
              - say:
                  en: They like it six times running. By the fourth you are crying too, partly because of the saddle.
                  pl: Lubią sześć seansów z rzędu. Przy czwartym też płaczesz, po części z powodu siodełka.
              - wounds: 1
              - gain: {water: 1}
              - remember: desert-last-reel-watched

  - id: desert-rocket
    name: {en: Return to Sender, pl: Zwrot do nadawcy}
    icon: rocket
    scene: [desert, mechanic, bomb]
    when: {terrain: [desert, crater]}
    text:
      en: >-
        The British fired this rocket into Marlene Reid's country in 1962, and her family have
        been writing to ask them to collect it ever since. She is Kokatha, a diesel fitter, and
        out of stamps. So she has stood it upright, rebuilt the motor and painted an address on
        the nose. "I don't expect it to get the whole way," she says. "It's the gesture." Her
        uncles have brought chairs. She is short of one drum of fuel, or else of someone with thin
        arms to reach the stuck valve.
      pl: >-
        Brytyjczycy wystrzelili tę rakietę na ziemię Marlene Reid w 1962 roku i od tamtej pory jej
        rodzina pisze do nich, żeby ją sobie zabrali. Marlene jest z ludu Kokatha, naprawia diesle
        i skończyły jej się znaczki. Postawiła więc rakietę pionowo, przebrała silnik i wymalowała
        na czubku adres. „Nie liczę, że doleci” – mówi. „Chodzi o gest”. Wujowie przynieśli
        krzesełka. Brakuje tylko beczki paliwa albo kogoś, kto sięgnie do zaciętego zaworu.
    do:
      - choose:
          - id: fuel
            label: {en: Contribute to the postage, pl: Dołóż się do przesyłki}
            cost: {fuel: 2}
            do:
              - say:
                  en: It goes off north-west, beautifully. Marlene, at a loose end for the first time in years, starts on your vehicle.
                  pl: Rakieta pięknie odchodzi na północny zachód. Marlene pierwszy raz od lat nie ma nic do roboty, więc bierze się za twój pojazd.
              - repair: 3
              - mend-gear: 1
              - gain: {xp: 1}
          - id: valve
            label: {en: Reach in for the valve, pl: Sięgnij do zaworu}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: The uncles give it eight out of ten. Marlene gives you the best of the parts that were left over.
                      pl: Wujowie dają osiem na dziesięć. Marlene daje ci najlepszą z części, które zostały po składaniu.
                  - {draw-gear: 1, working: true}
                failure:
                  - say:
                      en: '"Not that one," says Marlene. "That''s the bit they told us was harmless."'
                      pl: „Nie ten” – mówi Marlene. „O tym nam pisali, że jest nieszkodliwy”.
                  - radiation: 2
          - id: hammer
            label: {en: Hit it as they do in church, pl: "Uderz tak, jak to robią w kościele"}
            when: {deed: church-of-the-dud-struck}
            secret: true
            do:
              - say:
                  en: >-
                    Just beside the fuse. The valve opens, the uncles rise from the ditch, and
                    Marlene says that a hand like that deserves a proper tool.
                  pl: >-
                    Tuż obok zapalnika. Zawór puszcza, wujowie wychodzą z rowu, a Marlene mówi, że
                    takiej ręce należy się porządne narzędzie.
              - {draw-gear: 1, working: true}
          - id: chair
            label: {en: Pull up a chair, pl: Dostaw sobie krzesełko}
            do:
              - say:
                  en: The launch is put off until Tuesday. The uncles say that they have waited longer, and pass the tea.
                  pl: Start przełożono na wtorek. Wujowie mówią, że czekali już dłużej, i podają herbatę.
              - heal: 1
              - rumour: 1

  - id: desert-inland-sea
    name: {en: The Inland Sea, pl: Morze wewnętrzne}
    icon: sextant
    scene: [dunes, glare, drover, camel]
    when: {terrain: [desert, crater]}
    text:
      en: >-
        Six camels are dragging a yacht over a dune. You hear the two men before you see them.

        "It is on the chart, Stuart."

        "You drew the chart, Commodore."

        "From the best authorities. A great inland sea. Your own people speak of it."

        "We do. We say it's gone. We're Arabana, we were here, we saw it go."

        "Then it can't have got far."

        "Nineteen years I've been telling you. I've put two girls through medicine on telling you."

        "And have I ever been late with your wages?"

        "Never."

        "Then what is the matter with you today?"

        "It's the grand final Saturday, and I'm the coach, and if I leave you out here you'll be
        dead by Thursday."

        "Nonsense. I should drown first."

        The guide drops back to your window. "He sat up six nights with my youngest when she had the
        fever," he says. "So I can't just hit him. Any ideas?"
      pl: >-
        Sześć wielbłądów wlecze przez wydmę jacht. Obu mężczyzn słychać, zanim ich widać.

        „Jest na mapie, Stuart”.

        „Sam pan ją rysował, komandorze”.

        „Według najlepszych źródeł. Wielkie morze wewnętrzne. Twój własny lud o nim mówi”.

        „Mówi. Że go nie ma. Jesteśmy Arabana, byliśmy tu, widzieliśmy, jak odchodziło”.

        „Więc nie mogło ujść daleko”.

        „Dziewiętnaście lat to panu powtarzam. Dwie córki wykształciłem z tego powtarzania na
        lekarki”.

        „A czy kiedyś spóźniłem się z wypłatą?”

        „Nigdy”.

        „To co cię dziś ugryzło?”

        „W sobotę finał, ja jestem trenerem, a jak pana tu zostawię, to do czwartku pan nie żyje”.

        „Bzdura. Prędzej utonę”.

        Przewodnik zostaje w tyle, przy twoim oknie. „Sześć nocy siedział przy mojej najmłodszej,
        jak miała gorączkę” – mówi. „Więc nie mogę go po prostu ogłuszyć. Masz jakiś pomysł?”
    do:
      - choose:
          - id: tide
            label: {en: Persuade him that the tide is out, pl: "Wmów komandorowi, że to odpływ"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Out, you say? Then we shall wait for it. Let go the anchor!" It falls
                        beside a good soak, as Clarrie Stuart meant it to. He draws you a short cut.
                      pl: >-
                        „Odpływ, powiadasz? Więc zaczekamy. Rzucić kotwicę!” Spada tuż przy dobrym
                        źródełku, tak jak to sobie Clarrie Stuart obmyślił. Rysuje ci skrót.
                  - gain: {water: 2}
                  - shift: 1
                failure:
                  - say:
                      en: >-
                        "Stuart, put this person in irons." "We sold the irons, Commodore." You are
                        tied to a camel instead, until dusk.
                      pl: >-
                        „Stuart, zakuć tę osobę”. „Kajdany poszły na sprzedaż, komandorze”. Do
                        zmierzchu jedziesz więc na wielbłądzie, w więzach.
                  - stray: 1
                  - lose: {water: 1}
          - id: pour
            label: {en: Go ahead and pour out a small one, pl: Wyprzedź ich i rozlej nieduże morze}
            when: {has: {water: 2}}
            cost: {water: 2}
            do:
              - say:
                  en: >-
                    He kneels and tastes it. "It's smaller than I thought." "They often are," says
                    Clarrie, gently. They turn for home, and leave you the ship's stores.
                  pl: >-
                    Klęka i kosztuje. „Myślałem, że będzie większe”. „Zwykle tak jest” – mówi
                    łagodnie Clarrie. Zawracają do domu, a sprzęt żeglarski zostawiają tobie.
              - {draw-gear: 1, working: true, aquatic: true}
          - id: rain
            label:
              en: Tell them what is coming from the west
              pl: Powiedz im, co nadciąga z zachodu
            when: {deed: rain-store-released}
            secret: true
            do:
              - say:
                  en: >-
                    It arrives that night. By dawn the yacht is afloat, and there are pelicans. "Not
                    one word," says Clarrie, and sails to the final.
                  pl: >-
                    Przychodzi tej samej nocy. O świcie jacht unosi się na wodzie, a dokoła są
                    pelikany. „Ani słowa” – mówi Clarrie i płynie na finał.
              - gain: {water: 3, xp: 1}
          - id: luck
            label: {en: Wish the team luck, pl: Życz drużynie powodzenia}
            do:
              - say:
                  en: >-
                    He tells you what lies over the next rise. "Stuart! Was that a gull?" "It's a
                    crow, Commodore." "A sea crow!"
                  pl: >-
                    Mówi ci, co jest za następną wydmą. „Stuart! Czy to mewa?” „Wrona, komandorze”.
                    „Wrona morska!”
              - rumour: 1

  - id: desert-shadows
    name: {en: The Wall, pl: Ściana}
    icon: paint-bucket
    scene: [ruins, glare, elder]
    when: {terrain: [desert, crater]}
    text:
      en: >-
        One wall of the town is still standing, at the edge of the glass. The flash left five
        shadows on it: people waiting for a bus. An old man comes out every year with a tin of
        black paint and goes over them, because the wind wears them thin. The second from the left
        is scratching her ankle with her other foot. He had gone back for her hat. This year he
        has got as far as the warning signs, and his legs will not do the last four hundred
        metres.
      pl: >-
        Z miasteczka została jedna ściana, na samym skraju szkliwa. Błysk odbił na niej pięć
        cieni: ludzi czekających na autobus. Co roku przychodzi tu staruszek z puszką czarnej
        farby i je poprawia, bo wiatr ściera kontury. Druga od lewej drapie się stopą w kostkę. On
        wrócił się wtedy po jej kapelusz. W tym roku doszedł do tablic ostrzegawczych i na
        ostatnie czterysta metrów nie starcza mu już nóg.
    do:
      - choose:
          - id: paint
            label: {en: Take the tin, pl: Weź od niego puszkę}
            do:
              - say:
                  en: You are careful with the ankle. He checks it through a rifle sight, nods, and gives you his week's tablets.
                  pl: Przy kostce starasz się najbardziej. Sprawdza przez lunetę, kiwa głową i oddaje ci tabletki na cały tydzień.
              - radiation: 1
              - gain: {meds: 1, xp: 1}
          - id: carry
            label: {en: Carry him there, pl: Zanieś go tam}
            do:
              - say:
                  en: He does all five, then a sixth, holding a hat. He says that you needn't wait, and to take what you like from the cart.
                  pl: Poprawia całą piątkę i domalowuje szóstego, z kapeluszem w ręce. Mówi, żeby nie czekać i brać z wózka, co się przyda.
              - radiation: 3
              - {draw-gear: 1, working: true}
              - gain: {water: 1}
          - id: sit
            label: {en: Sit with him by the signs, pl: Posiedź z nim pod tablicami}
            do:
              - say:
                  en: He tells you their names. The bus, he says, was late as it was.
                  pl: Wymienia ci ich imiona. Autobus, mówi, i tak miał spóźnienie.

  - id: desert-emporium
    name: {en: Khan's Emporium, pl: Dom towarowy Khanów}
    icon: camel-head
    scene: [desert, trader, camel]
    when: {terrain: [desert, crater]}
    text:
      en: >-
        Zarina Khan does not get down from her camel. "Prices are on the boxes. No credit. Next
        shop, nine days. One of mine has bolted; fetch him and keep what's broken."
      pl: >-
        Zarina Khan nie zsiada z wielbłąda. „Ceny na skrzynkach. Na kredyt nie daję. Następny sklep
        za dziewięć dni. Jeden mi uciekł; przyprowadź, a co potłuczone, twoje”.
    do:
      - choose:
          - id: shop
            label: {en: Browse, pl: Przejdź się po działach}
            do:
              - say: {en: She counts it twice., pl: Liczy dwa razy.}
              - barter: 4
          - id: catch
            label: {en: Go after Sporting Goods, pl: Sprowadź dział Sportowy}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Two broken," she says. "As agreed."
                      pl: „Dwie sztuki uszkodzone” – mówi. „Według umowy”.
                  - draw-gear: 2
                failure:
                  - say:
                      en: He kicks. She does not pay for trying.
                      pl: Kopie. Za dobre chęci Zarina nie płaci.
                  - wounds: 2
                  - lose: {water: 1}
          - id: sell
            label: {en: Ask what she is buying, pl: "Zapytaj, co skupuje"}
            when: {has: {water: 2}}
            cost: {water: 2}
            do:
              - say:
                  en: >-
                    "Water." She pays well, and looks at the sun, and at you. "I wouldn't have," she
                    says.
                  pl: >-
                    „Wodę”. Płaci dobrze, patrzy na słońce, potem na ciebie. „Ja bym nie sprzedała”
                    – mówi.
              - gain: {fuel: 2, ammo: 2}
          - id: looking
            label: {en: Say that you are just looking, pl: "Powiedz, że tylko oglądasz"}
            do:
              - say:
                  en: Nineteen camels go by, upwind, and you breathe all of it.
                  pl: Dziewiętnaście wielbłądów przechodzi od nawietrznej, a ty wdychasz cały kurz.
              - contamination: 1

  - id: desert-min-min
    name: {en: The Min Min Light, pl: Światełko Min Min}
    icon: sun-radiations
    scene: [desert, night]
    when: {terrain: [desert, crater]}
    text:
      en: >-
        A ball of light the size of a melon has kept level with you since dusk. Drovers used to
        say that whoever follows the Min Min never comes back. When you stop, it stops. It goes
        off a little way into the dark, returns, and goes off again. Then it drops something on
        your bonnet, and backs away, quivering. It is a thigh bone, rather chewed. You begin to
        suspect that nobody has played with it for a very long time.
      pl: >-
        Od zmierzchu sunie obok ciebie świetlista kula wielkości melona. Poganiacze bydła mawiali,
        że kto pójdzie za Min Min, ten nie wraca. Stajesz – ona też staje. Odlatuje kawałek w
        ciemność, zawraca, znów odlatuje. Wreszcie upuszcza ci coś na maskę i cofa się, cała
        drżąca z przejęcia. To kość udowa, mocno obgryziona. Zaczynasz podejrzewać, że od bardzo
        dawna nikt się z nią nie bawił.
    do:
      - choose:
          - id: throw
            label: {en: Throw the bone, pl: Rzuć kość}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: It fetches, and is so pleased that it licks your face.
                          pl: Aportuje i z tej radości liże cię po twarzy.
                      - radiation: 2
                  - up-to: 6
                    do:
                      - say:
                          en: It comes back with the wrong bone. This one has a bandolier on.
                          pl: Wraca z inną kością. Na tej wisi jeszcze ładownica.
                      - gain: {ammo: 2}
                  - up-to: 8
                    do:
                      - say:
                          en: It is gone for an hour, and returns with something that was buried in 1890 or next year.
                          pl: Znika na godzinę i przynosi coś, co zakopano w 1890 albo w przyszłym roku.
                      - {draw-gear: 1, working: true}
          - id: follow
            label: {en: Follow it, pl: Jedź za nią}
            do:
              - say:
                  en: It shows you where it keeps the people who followed it. It can't understand why they have stopped.
                  pl: Pokazuje ci, gdzie trzyma tych, którzy za nią poszli. Nie rozumie, czemu przestali się ruszać.
              - gain: {fuel: 2, gear: 1}
              - stray: 2
          - id: ignore
            label: {en: Wind up the window, pl: Zakręć szybę}
            do:
              - say:
                  en: It sits outside all night, humming. In the morning there is a scorch mark on your wheel.
                  pl: Całą noc siedzi pod drzwiami i buczy. Rano znajdujesz na kole wypaloną plamę.
              - damage: 1

deed:
  - id: desert-last-reel-watched
    name: {en: you have seen how the film ends, pl: znasz zakończenie filmu}
    scope: knight
