destination-card:
  - id: no-such-thing
    destination: solomon-islands
    name: {en: No Such Thing as Giants, pl: Olbrzymów nie ma}
    icon: footprint
    scene: [solomon-islands, night]
    description:
      en: >-
        "Twenty years no slaver has touched this coast, and why? The giant! Tall as a hill, eats a
        boat like a biscuit. Come closer. He is a logging crane, four hundred mats and the Mothers'
        Union. And his knee has gone, and those are sails."
      pl: >-
        „Dwadzieścia lat żaden łowca niewolników nie tknął tego brzegu, a czemu? Olbrzym! Wielki jak
        góra, łódkę schrupie jak sucharek. Nachyl się. To dźwig do drewna, czterysta mat i Koło
        Matek. I kolano mu wysiadło, a tam, o, to są żagle”.
    flavour:
      en: Footprints are on Mondays. Bring your own spade.
      pl: Ślady stóp robimy w poniedziałki. Łopata własna.
    glance: no-such-thing-glance
    choices:
      - id: knee
        label: {en: Get the giant on his feet, pl: Postaw olbrzyma na nogi}
        story: no-such-thing-knee
      - id: survivor
        label: {en: Be the sole survivor, pl: Odegraj jedyną ocalałą ofiarę}
        story: no-such-thing-survivor
      - id: prints
        label:
          en: Follow the footprints that nobody dug
          pl: Idź po śladach, których nikt nie kopał
        story: no-such-thing-prints
        when:
          either:
            - {deed: no-such-thing-toes}
            - {carries: [spyglass, gps-locator, treasure-map]}

deed:
  - id: no-such-thing-toes
    name: {en: somebody has counted the toes, pl: ktoś policzył palce}
    scope: place
  - id: no-such-thing-walked
    name: {en: you were the giant's right arm, pl: prawa ręka olbrzyma to ty}
    afterword:
      en: >-
        No child is taken from the giant's coast again. The Mothers' Union sends you its minutes
        every year, and marks you absent with apologies.
      pl: >-
        Z wybrzeża olbrzyma nie znika już żadne dziecko. Koło Matek co roku przysyła ci protokół, z
        twoją nieobecnością usprawiedliwioną.
  - id: no-such-thing-freed
    name:
      en: you freed nine people from a slaver's hold
      pl: dziewięcioro jeńców zawdzięcza ci wolność
    afterword:
      en: The nine from the hold become thirty, and then a village. They tell it with a real giant.
      pl: >-
        Z dziewięciorga ocalonych robi się trzydzieścioro, a potem cała wieś. W ich wersji olbrzym
        jest prawdziwy.

story:
  - id: no-such-thing-glance
    scene: [solomon-islands, night, islander]
    text:
      en: >-
        "Turn back, friend," says the man in the canoe. "You see those footprints? My cousin keeps
        pigs in one. You hear that? That is only his stomach. And now the trees will part, there,
        and up comes a head like a haystack, with fire in its eyes, and he says…"

        "GO BACK."

        "And he takes one dreadful stride, and…"

        There is a twang. The giant sinks sideways until his ear rests on the church. "OH, BOTHER,"
        he says. "GLADYS, IS THIS STILL ON?"

        "And then he throws a boulder," says the man, paddling hard. "That's another department.
        They won't have heard."
      pl: >-
        „Zawracaj, dobrze radzę” – mówi człowiek w czółnie. „Widzisz te ślady? Kuzyn trzyma w jednym
        świnie. Słyszysz? To mu tylko w brzuchu burczy. A teraz rozstąpią się drzewa, o, i wyjdzie
        głowa jak stóg, z ogniem w oczach, i powie…”

        „ZAWRÓĆ”.

        „I zrobi jeden straszliwy krok, i…”

        Coś brzdęka. Olbrzym osuwa się na bok, aż opiera ucho o kościół. „A NIECH TO” – mówi.
        „GLADYS, TO JEST JESZCZE WŁĄCZONE?”

        „A potem rzuca głazem” – dodaje człowiek, wiosłując co sił. „To inna sekcja. Pewnie nie
        słyszeli”.
    do:
      - roll:
          - up-to: 3
            do:
              - say:
                  en: >-
                    It is a real boulder. The catapult team come out to apologise, and since you
                    have seen everything anyway, bring you ashore for tea and bandages.
                  pl: >-
                    Głaz jest prawdziwy. Obsługa katapulty wypływa z przeprosinami, a skoro i tak
                    wszystko już wiesz, zabiera cię na herbatę i opatrunek.
              - heal: 1
              - breach: 1
          - up-to: 8
            do:
              - say:
                  en: >-
                    It bounces, being wicker. You are sworn to secrecy on a hymn book by a dozen
                    stern women, one of whom is still wearing an eyebrow.
                  pl: >-
                    Głaz się odbija, bo jest z wikliny. Tuzin surowych kobiet każe ci przysiąc na
                    śpiewnik, że nic nie powiesz. Jedna wciąż ma na sobie brew.
      - choose:
          - id: rake
            label: {en: Spend the night touching up footprints, pl: Przez noc poprawiaj ślady stóp}
            do:
              - say:
                  en: >-
                    It is hard on the back. The pattern that they give you has five toes. So do all
                    the prints, except one line at the far end, going inland, which has six.
                  pl: >-
                    Krzyż od tego pęka. Szablon, który dostajesz, ma pięć palców. Wszystkie ślady
                    też, prócz jednego tropu na samym końcu plaży. Ten ma sześć i prowadzi w głąb
                    lądu.
              - remember: no-such-thing-toes
              - wounds: 1
          - id: sleep
            label: {en: Sleep in the spare head, pl: Prześpij się w zapasowej głowie}
            do:
              - say:
                  en: >-
                    It is dry and smells of pandanus. In the morning someone has left a green
                    coconut on the tongue for you, with the top already off.
                  pl: >-
                    Jest sucha i pachnie pandanem. Rano na języku czeka na ciebie zielony kokos, już
                    z odciętym czubkiem.
              - gain: {water: 1}

  - id: no-such-thing-knee
    scene: [garage, islander]
    text:
      en: >-
        "Now I, Gladys Pitakaka, have been the giant's left leg since I was a bride. Bring the lamp,
        mind his shin. And before there was a giant, how many did those boats take? Tell the
        visitor."

        "Five or six a season," say the women, up in the dark.

        "And since?"

        "Not one."

        "Not one child, in twenty years. My sister was before. Pass that spanner. And now the ram
        has blown its seal, and where is the spare?"

        "We made it into an eyelid."

        "We did. And at dusk the slavers' launch comes to see if the story is still true. So,
        visitor. How does it go on?"
      pl: >-
        „Otóż ja, Gladys Pitakaka, jestem lewą nogą olbrzyma od własnego ślubu. Poświeć, uwaga na
        goleń. A zanim był olbrzym, ile dzieci brały te łodzie? Powiedzcie gościowi”.

        „Pięcioro, sześcioro na sezon” – odpowiadają kobiety z ciemności nad wami.

        „A potem?”

        „Ani jednego”.

        „Ani jednego, przez dwadzieścia lat. Moja siostra była przedtem. Podaj klucz. A teraz w
        siłowniku poszła uszczelka, i gdzie jest zapasowa?”

        „Zrobiłyśmy z niej powiekę”.

        „Zrobiłyśmy. A o zmierzchu przybije szalupa łowców, sprawdzić, czy opowieść jest nadal
        prawdziwa. No, gościu. Co było dalej?”
    do:
      - choose:
          - id: donor
            label: {en: Take the part from your own vehicle, pl: Wyjmij część z własnego wozu}
            cost: {damage: 2}
            do:
              - say:
                  en: >-
                    It fits as though it had always wanted to be a knee. Gladys looks at what is
                    left of your suspension, and says that you had better have the right arm.
                  pl: >-
                    Pasuje, jakby zawsze chciała być kolanem. Gladys patrzy na resztki twojego
                    zawieszenia i mówi, że w takim razie należy ci się prawa ręka.
              - story: no-such-thing-walks
          - id: bodge
            label: {en: Cut a seal from a sandal, pl: Wytnij uszczelkę z klapka}
            do:
              - test: tech
                difficulty: 2
                success: [story: no-such-thing-walks]
                failure:
                  - say:
                      en: >-
                        It bursts, and you get a faceful of very old oil. The giant receives the
                        slavers lying on one elbow, like a man at a picnic. They find this even
                        worse, and go.
                      pl: >-
                        Uszczelka strzela i dostajesz w twarz bardzo starym olejem. Olbrzym
                        przyjmuje łowców na leżąco, wsparty na łokciu jak na pikniku. To przeraża
                        ich jeszcze bardziej i odpływają.
                  - gain: {xp: 1, fuel: 1}
                  - contamination: 2

  - id: no-such-thing-walks
    scene: [village, night, pirate]
    text:
      en: >-
        You are strapped into the right shoulder with two levers and a hymn number, because that is
        how they keep in step. At the second verse he stands. You had not expected to feel proud.
        Forty women stride down the beach as one man, singing under their breath, and the slavers in
        the launch look up and up. Their captain is made of better stuff than most, and has started
        to notice the stitching. He raises a rifle towards the place where Gladys is. At the end of
        your levers is a hand, and in the hand is a tree.
      pl: >-
        Przypinają cię w prawym barku, dają dwie dźwignie i numer pieśni, bo tak trzyma się tu krok.
        Przy drugiej zwrotce olbrzym wstaje. Duma bierze cię z zaskoczenia. Czterdzieści kobiet
        kroczy plażą jak jeden mąż, nucąc pod nosem, a łowcy w szalupie zadzierają głowy coraz
        wyżej. Ich kapitan jest twardszy od innych i zaczyna dostrzegać szwy. Unosi karabin tam,
        gdzie siedzi Gladys. Na końcu twoich dźwigni jest dłoń, a w dłoni drzewo.
    do:
      - test: blades
        difficulty: 1
        success:
          - say:
              en: >-
                You have never hit anything so thoroughly. The crew swim for it, with a story that
                will last another twenty years. The Union votes you the contents of the launch.
              pl: >-
                Takiego ciosu nie ma się drugi raz w życiu. Załoga ucieka wpław z opowieścią, która
                wystarczy na następne dwadzieścia lat. Koło uchwala, że zawartość szalupy jest
                twoja.
          - remember: no-such-thing-walked
          - draw-gear: 1
            working: true
          - gain: {xp: 2, ammo: 2}
        failure:
          - say:
              en: >-
                Wrong lever. The giant hits himself in the head with a tree, and does not appear to
                mind. The captain lowers his rifle and orders full astern. You were sitting quite
                near the head.
              pl: >-
                Nie ta dźwignia. Olbrzym wali się drzewem w głowę i najwyraźniej nic sobie z tego
                nie robi. Kapitan opuszcza karabin i każe dać całą wstecz. Twoje siedzenie jest dość
                blisko głowy.
          - remember: no-such-thing-walked
          - gain: {xp: 2}
          - wounds: 2

  - id: no-such-thing-survivor
    scene: [deck, dusk, gang]
    text:
      en: >-
        "And on the third day," says old Mr Sade, who taught drama at the mission, "the slavers'
        second ship finds a poor stranger adrift. That is you; they know all of us. And what does
        the stranger cry?"

        "'The teeth, the teeth,'" say the children.

        "For eleven pages, and no cuts. And do the slavers believe it?"

        "They will if I do the bite," says his niece Florence, who has betel juice and a shark's
        jaw.

        "They believe it because of the writing. And they sail away for ever, and that is the end."

        "There are nine people in that hold, Uncle."

        "That is the end," says Mr Sade, "unless the stranger gets a moment."
      pl: >-
        „A trzeciego dnia” – prawi stary pan Sade, który prowadził teatrzyk na misji – „drugi statek
        łowców znajduje na morzu biedną obcą duszę. To ty, bo nas już znają. I co woła ta dusza?”

        „Te zęby, te zęby!” – odpowiadają dzieci.

        „Przez jedenaście stron, bez skrótów. A czy łowcy wierzą?”

        „Uwierzą, jak ja zrobię ugryzienie” – wtrąca jego bratanica Florence, która ma sok z betelu
        i szczękę rekina.

        „Wierzą, bo to dobrze napisane. I odpływają na zawsze, i koniec”.

        „W tej ładowni siedzi dziewięć osób, stryju”.

        „I koniec” – mówi pan Sade – „chyba że duszy trafi się wolna chwila”.
    do:
      - choose:
          - id: wounds
            label:
              en: Help Florence make the bite convincing
              pl: Pomóż Florence dopracować ugryzienie
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Their surgeon measures the tooth marks, does a sum and faints. The crew take
                        to the boats. You unlock the hold, and nine people help you carry off the
                        stores.
                      pl: >-
                        Ich felczer mierzy ślady zębów, coś przelicza i mdleje. Załoga rzuca się do
                        szalup. Otwierasz ładownię i dziewięć osób pomaga ci wynosić zapasy.
                  - remember: no-such-thing-freed
                  - gain: {xp: 2, meds: 2, fuel: 2}
                failure: [story: no-such-thing-notices]
          - id: script
            label: {en: Give them the full text, pl: Wygłoś tekst bez skrótów}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        At "He is only the baby" the mate starts throwing cargo overboard for speed.
                        The prisoners go first, and can all swim. You follow, with the arms chest.
                      pl: >-
                        Przy słowach „a to było dopiero młode” bosman zaczyna wyrzucać ładunek, żeby
                        płynąć szybciej. Najpierw lecą jeńcy, a wszyscy umieją pływać. Skaczesz za
                        nimi ze skrzynią z bronią.
                  - remember: no-such-thing-freed
                  - gain: {xp: 2, ammo: 4}
                failure: [story: no-such-thing-notices]

  - id: no-such-thing-notices
    scene: [deck, rain, pirate]
    text:
      en: >-
        It is going quite well until the rain. The mate watches your mortal wound run down your leg
        and into the scuppers. He is a big, slow man called Dutch, with the keys on his belt, and
        you can see the thought making its way across his face: if this one is paint, what else is?
        He has not said it aloud yet. The rest of the watch are forward, looking nervously at the
        hills. There are about four steps between him and the bell, and you are lying on the second.
      pl: >-
        Idzie całkiem nieźle, dopóki nie zaczyna padać. Bosman patrzy, jak twoja śmiertelna rana
        spływa po nodze za burtę. To wielki, powolny człowiek zwany Holendrem, z kluczami u pasa, i
        widać, jak przez twarz wędruje mu myśl: skoro to jest farba, to co jeszcze? Na głos tego na
        razie nie powiedział. Reszta wachty stoi na dziobie i nerwowo zerka na wzgórza. Od dzwonu
        dzielą go cztery kroki, a ty leżysz na drugim.
    do:
      - fight:
          type: human
          figure: pirate
          health: 4
          attack: melee
          dice: [green, green, white]
          rewards: {xp: 2, ammo: 1}
          defeated:
            - say:
                en: >-
                  He goes over the side. You scream that an arm came out of the sea, and in the
                  panic nobody sees ten people leave by the stern. Mr Sade says you rushed it.
                pl: >-
                  Bosman leci za burtę. Wrzeszczysz, że z morza wyszła ręka, i w panice nikt nie
                  widzi, jak rufą schodzi dziesięć osób. Pan Sade uważa, że tempo było za szybkie.
            - remember: no-such-thing-freed
          survives:
            - say:
                en: >-
                  You get the keys down the hatch before he throws you overboard, and hear them
                  caught. It is a long swim. Behind you the ship changes course, twice, then hands.
                pl: >-
                  Zanim wyrzuci cię za burtę, udaje ci się cisnąć klucze do luku i słyszysz, że ktoś
                  je łapie. Do brzegu daleko. Za tobą statek dwa razy zmienia kurs, a potem
                  właściciela.
            - remember: no-such-thing-freed
            - gain: {xp: 1}
            - lost
        name: {en: Dutch, pl: Holender}
        icon: pirate-captain

  - id: no-such-thing-prints
    scene: [gorge, fog]
    text:
      en: >-
        "Those footprints? We dug those. Those too. Those…" The man from the canoe stops. "Well, my
        grandmother had a story. She said there are some that nobody dug, and they go up the river.
        And then?"

        "Up the waterfall," say the pig boys, who have heard it.

        "Up the waterfall, into the cloud. And then a ledge, and then handholds, nine feet apart.
        And at the top a seat, worn in the cliff, with a fine view of our giant. But she was a
        terrible liar."

        That was this morning. The first handhold is just above you. It is beautifully cut.
      pl: >-
        „Te ślady? Myśmy kopali. Tamte też. A te…” Człowiek z czółna urywa. „No, moja babka miała
        taką opowieść. Że są ślady, których nikt nie kopał, i idą w górę rzeki. A potem?”

        „W górę wodospadu” – podpowiadają chłopcy od świń, bo już to słyszeli.

        „W górę wodospadu, w chmurę. A potem półka, a potem chwyty, co trzy metry. A na szczycie
        siedzisko, wysiedziane w skale, z pięknym widokiem na naszego olbrzyma. Ale babka strasznie
        kłamała”.

        To było rano. Pierwszy chwyt masz tuż nad głową. Jest pięknie wykuty.
    do:
      - test: survival
        difficulty: 2
        success: [story: no-such-thing-admirer]
        failure:
          - say:
              en: >-
                You miss the fourth handhold, and hit several things. Then something catches you
                that is warm and has a pulse. You wake on the beach, under a leaf, next to a
                present. Nobody believes you.
              pl: >-
                Chybiasz czwartego chwytu i obijasz się o to i owo. Potem łapie cię coś, co jest
                ciepłe i ma tętno. Budzisz się na plaży, pod liściem, obok prezentu. Nikt ci nie
                wierzy.
          - draw-gear: 1
          - wounds: 2

  - id: no-such-thing-admirer
    scene: [cave, crates]
    text:
      en: >-
        She is sitting just inside the cave with her knees drawn up, and she has done her hair. She
        believed that she was the last. Then, twenty years ago, he came out on the beach, so tall
        and so good with children, and she has been working up to saying something ever since. She
        has a heap of gifts ready: aeroplane engines, mostly, and a lifeboat. Lately he has seemed
        to be limping. She asks you, in a whisper that flattens the ferns, whether he has ever
        mentioned her.
      pl: >-
        Siedzi tuż za progiem jaskini, z podkulonymi kolanami, i ma ułożone włosy. Myślała, że jest
        ostatnia. Aż dwadzieścia lat temu wyszedł na plażę on, taki wysoki i z takim podejściem do
        dzieci, i odtąd zbiera się, żeby zagadać. Prezenty ma już gotowe: głównie silniki lotnicze i
        jedną szalupę. Ostatnio wydaje jej się, że on utyka. Szeptem, od którego kładą się paprocie,
        pyta, czy kiedyś o niej wspominał.
    do:
      - choose:
          - id: truth
            label: {en: Tell her what he is, pl: "Powiedz jej, kim on jest"}
            do:
              - say:
                  en: >-
                    It rains for an hour, locally. Then she asks: forty of them, and they did all
                    that for the children? Next Monday she comes down and asks Gladys about joining.
                  pl: >-
                    Przez godzinę pada, miejscowo. Potem olbrzymka pyta: czterdzieści, i to wszystko
                    dla dzieci? W poniedziałek schodzi do wsi i pyta Gladys, jak się zapisać do
                    Koła.
              - upgrade
          - id: kind
            label: {en: Say that he is shy, pl: "Powiedz, że jest nieśmiały"}
            do:
              - say:
                  en: >-
                    She knew it. She loads you with presents to take to him, and settles back into
                    her seat in the cliff, good for another twenty years. He has no use for them.
                  pl: >-
                    Wiedziała. Obładowuje cię prezentami dla niego i sadowi się z powrotem w swoim
                    wgłębieniu, gotowa czekać następne dwadzieścia lat. Jemu się one raczej nie
                    przydadzą.
              - draw-gear: 2
                working: true
              - gain: {fuel: 1}
