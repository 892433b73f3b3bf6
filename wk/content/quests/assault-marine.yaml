# The Assault Marine's relief arrives. Told in her patrol log.
encounter:
  - id: quest-marine-signal
    name: {en: Radio Check, pl: Próba łączności}
    icon: walkie-talkie
    scene: [night, radio-mast]
    quest: assault-marine
    when: {unless: {deed: quest-marine-called}}
    text:
      en: >-
        PATROL LOG, CPL CALLOWAY. DAY 8,036.

        0400. Radio check. Nothing heard.

        0405. Radio check. Nothing heard.

        0410. Heard.

        0411. Young voice. "Lantern Two, this is your relief. Apologies for the delay. Am
        approaching the coast."

        0412. Challenged caller. Caller gave the correct password for a Monday twenty-two years ago.

        0413 to 0450. No entry.

        0451. Cleaned rifle. Rifle was clean.
      pl: >-
        DZIENNIK PATROLU, KPR. CALLOWAY. DZIEŃ 8036.

        4.00. Próba łączności. Brak odbioru.

        4.05. Próba łączności. Brak odbioru.

        4.10. Odbiór.

        4.11. Młody głos. „Latarnia Dwa, tu wasza zmiana. Przepraszam za zwłokę. Podchodzę do
        brzegu”.

        4.12. Zażądano hasła. Podano prawidłowe, na pewien poniedziałek sprzed dwudziestu dwóch lat.

        4.13–4.50. Brak wpisu.

        4.51. Wyczyszczono broń. Broń była czysta.
    do: [remember: quest-marine-called]

  - id: quest-marine-contact
    name: {en: A Restricted Area, pl: Teren wojskowy}
    icon: binoculars
    scene: [coast, day, shipwreck, gang]
    quest: assault-marine
    when: {at: coast, deed: quest-marine-called, unless: {deed: quest-marine-met}}
    rumour:
      en: Your relief is coming ashore, and has been giving her position in clear. Expect company.
      pl: Twoja zmiana dobija do brzegu i podaje pozycję otwartym tekstem. Spodziewaj się towarzystwa.
    bot: {worth: 9}
    text:
      en: >-
        1520. Sighted one boat, aground. Sail is a parachute.

        1522. Sighted five wreckers, wading out.

        1523. Sighted relief. Strength: one. Age: sixteen at most. Uniform is a man's, cuffs rolled
        three times. She is on the cabin roof with a boathook, informing them that this is a
        restricted area.

        1524. Range 400. Wind from the left. Hands not steady. Cause unknown.
      pl: >-
        15.20. Widzę łódź na mieliźnie. Żagiel ze spadochronu.

        15.22. Widzę pięciu rabusiów. Brodzą w jej stronę.

        15.23. Widzę swoją zmianę. Stan osobowy: jeden. Wiek: góra szesnaście. Mundur męski, rękawy
        podwinięte trzy razy. Stoi z bosakiem na dachu kabiny i informuje ich, że to teren wojskowy.

        15.24. Odległość 400. Wiatr z lewej. Ręce drżą. Przyczyna nieznana.
    do:
      - remember: quest-marine-met
      - choose:
          - id: shoot
            label: {en: Take the shot from here, pl: Strzelaj stąd}
            cost: {ammo: 1}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: 1525. Removed leader's hat. Wreckers recalled other business.
                      pl: 15.25. Zdjęto hersztowi kapelusz. Rabusie przypomnieli sobie o innych sprawach.
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: 1525. Missed. First time since training. Finished the matter on foot, untidily.
                      pl: 15.25. Pudło. Pierwsze od szkolenia. Sprawę dokończono pieszo, nieporządnie.
                  - gain: {xp: 1}
                  - wounds: 2
          - id: wade
            label: {en: Go in after them, pl: Wejdź za nimi do wody}
            do:
              - fight:
                  type: human
                  figure: gang
                  health: 3
                  attack: melee
                  dice: [green, white]
                  rewards: {ammo: 1, xp: 2}
                  survives:
                    - say:
                        en: 1540. Wreckers kept the boat. Relief swam for it, holding an envelope in her teeth.
                        pl: 15.40. Łódź została rabusiom. Zmiana uszła wpław, z kopertą w zębach.
                name: {en: Five Wreckers, pl: Pięciu rabusiów}
                icon: bandit
      - say:
          en: >-
            1610. Relief is Dessa Okoro. Orders were issued to her father in San Diego. He got as far
            as Samoa, by way of eleven boats and a wife, and drilled the child every morning until he
            died. She will not hand them over here. She has gone ahead to find a flagpole.
          pl: >-
            16.10. Zmiana nazywa się Dessa Okoro. Rozkaz dostał w San Diego jej ojciec. Dotarł do
            Samoa, zaliczając po drodze jedenaście łodzi i żonę, i do samej śmierci co rano
            musztrował dziecko. Tutaj koperty nie odda. Poszła przodem szukać masztu na flagę.

  - id: quest-marine-relief
    name: {en: The Proper Form, pl: Zgodnie z regulaminem}
    icon: flying-flag
    scene: [dawn, soldier, tent]
    quest: assault-marine
    when:
      terrain: [highway, desert, scrub, mountains]
      deed: quest-marine-met
      unless: {deed: [quest-marine-relieved, quest-marine-stayed]}
    rumour:
      en: Okoro has found a hill, and is waiting on it at attention. Bring the log.
      pl: Okoro znalazła wzgórze i czeka na nim na baczność. Weź dziennik.
    bot: {worth: 14}
    text:
      en: >-
        0600. No flagpole. Used oar.

        0605. Okoro has ironed the uniform with a hot stone. Inspected orders. Soft as cloth.
        Genuine.

        0606. The form is: she says "I relieve you." I say "I stand relieved." The post is then hers
        until someone comes.

        0607. No one is coming.

        0607. It is the only thing her father ever asked of her. It is what she is for.

        0608. I am so tired.

        0609. She has said it. She is holding the salute.
      pl: >-
        6.00. Masztu brak. Użyto wiosła.

        6.05. Okoro wyprasowała mundur gorącym kamieniem. Sprawdzono rozkaz. Miękki jak szmatka.
        Autentyczny.

        6.06. Regulamin: ona mówi „Posterunek przyjmuję”. Ja mówię „Posterunek zdaję”. Odtąd stoi
        ona, aż ktoś ją zmieni.

        6.07. Nikt jej nie zmieni.

        6.07. Ojciec o nic innego jej nie prosił. Po to jest na świecie.

        6.08. Nie mam już siły.

        6.09. Powiedziała. Trzyma rękę przy daszku.
    do:
      - choose:
          - id: relieved
            label: {en: '"I stand relieved."', pl: „Posterunek zdaję”}
            do:
              - story: quest-marine-swim
              - take-special: terminal-leave
              - lose: {ammo: 3}
          - id: refuse
            label: {en: '"These orders are not in order."', pl: „Ten rozkaz jest nieważny”}
            do:
              - story: quest-marine-watch
              - take-special: standing-orders
              - wounds: 2

story:
  - id: quest-marine-swim
    scene: [coast, day, soldier]
    text:
      en: >-
        0610. Said it. Handed over post, ammunition and this log.

        0615. PVT OKORO COMMANDING. Dad, I did it.

        0900. The corporal walked to the sea and stood there with her boots on. Then she took them
        off.

        1130. Corporal still swimming. Shouts that her name is Inés.

        1900. Corporal has gone. It is quieter than I thought.

        0400. Radio check. Nobody.

        0405. Trying again.
      pl: |-
        6.10. Powiedziałam. Przekazano posterunek, amunicję i ten dziennik.
        6.15. DOWODZI SZER. OKORO. Tato, udało się.
        9.00. Pani kapral doszła do morza i stała tam w butach. Potem je zdjęła.
        11.30. Pani kapral nadal pływa. Woła, że ma na imię Inés.
        19.00. Pani kapral odjechała. Jest ciszej, niż myślałam.
        4.00. Próba łączności. Nikogo.
        4.05. Jeszcze raz.
    do: [remember: quest-marine-relieved]
  - id: quest-marine-watch
    scene: [township, dusk, stall]
    text:
      en: >-
        0610. Found a fault in the orders. There was no fault in the orders.

        0612. Struck by Okoro. Good right hand. She says that he died for nothing. Did not dispute.

        0900. Okoro gone. Uniform left on oar.

        1800. Observed through scope, at a market: Okoro, in a yellow shirt, eating something on a
        stick. A boy is explaining something to her. She is bored. She is sixteen.

        0400. Radio check.
      pl: >-
        6.10. Stwierdzono błąd w rozkazie. W rozkazie nie było błędu.

        6.12. Cios od Okoro. Dobry prawy sierpowy. Mówi, że ojciec umarł na darmo. Nie zaprzeczono.

        9.00. Okoro odeszła. Mundur wisi na wiośle.

        18.00. Zaobserwowano przez lunetę, na targu: Okoro w żółtej koszuli je coś z patyka. Jakiś
        chłopak coś jej tłumaczy. Nudzi się. Ma szesnaście lat.

        4.00. Próba łączności.
    do: [remember: quest-marine-stayed]

deed:
  - id: quest-marine-called
    name: {en: your relief has called, pl: twoja zmiana się odezwała}
  - id: quest-marine-met
    name: {en: you got Dessa Okoro ashore, pl: dzięki tobie Dessa Okoro jest na lądzie}
  - id: quest-marine-relieved
    name: {en: you stand relieved, pl: twoja warta dobiegła końca}
    afterword:
      en: >-
        You sleep late now, and are thinking of growing tomatoes. But some nights you wake at four,
        find the frequency, and say, "Loud and clear, Okoro."
      pl: >-
        Sypiasz teraz długo i myślisz o pomidorach. Ale bywa, że budzisz się o czwartej, szukasz
        częstotliwości i mówisz: „Słyszę cię głośno i wyraźnie, Okoro”.
  - id: quest-marine-stayed
    name: {en: you refused your relief, pl: twoja zmiana odeszła z niczym}
    afterword:
      en: >-
        Dessa Okoro builds boats, and has a daughter who cannot march. She never forgives you. Her
        street is on your patrol, and nothing ever happens there.
      pl: >-
        Dessa Okoro buduje łodzie i ma córkę, która nie umie maszerować. Nigdy ci nie wybacza. Jej
        ulica leży na trasie twojego patrolu i nigdy nic się tam nie dzieje.

special:
  - id: terminal-leave
    number: 60
    knight: assault-marine
    name: {en: Terminal Leave, pl: W cywilu}
    icon: barefoot
    abilities:
      - {bonus: hits, by: 1, when: {tactic: close-in}}
      - on: victory
        when: {at: land, tactic: close-in}
        limit: round
        do: [again: move]
    flavour:
      en: With no position to hold, it turns out that she only goes forwards.
      pl: Odkąd nie ma czego bronić, umie już tylko iść naprzód.
  - id: standing-orders
    number: 61
    knight: assault-marine
    name: {en: Standing Orders, pl: Wieczna warta}
    icon: watchtower
    abilities:
      - {bonus: rerolls, by: 2, when: {has: {ammo: 3}}}
      - {bonus: camp-healing, by: -1}
    flavour:
      en: Full pouches, and one eye open.
      pl: Pełne ładownice i jedno oko otwarte.
