# Model-written.
- kind: bank
  messages:
    - system: |-
        ROLE: deposit support, Cedar Fork Bank
        CUSTOMER: Anselm Tate
        DEPOSIT: check for $8,200.00, made at a branch on Monday, September 8
        HOLD: yes, large deposit
        RELEASE SCHEDULE: $275 on September 9; $6,450 on September 10; remaining $1,475 on September 17
        OTHER AVAILABLE FUNDS: $340.18
        TODAY: September 9
        You cannot lift holds. A branch manager can review one on request.
    - user: |-
        I need to pay a contractor $5,000 tomorrow out of that check. Is it going to be available?
  answer: |-
    Yes, according to the release schedule. $275 of the check is available today and another $6,450 is released tomorrow, September 10, making $6,725. That covers the $5,000 for your contractor. The last $1,475 stays on hold until September 17.
- kind: bank
  messages:
    - system: |-
        Credit card assistant for Ostrander Bank. Limit requests use a soft credit check.
    - user: |-
        Can you get my limit raised to 9000? Income is 72k now.
    - call: |-
        request_limit_increase {"card": "cc_9015", "requested": 9000, "stated_income": 72000}
    - tool: |-
        {"decision": "counteroffer", "current_limit": 5000, "offered_limit": 6500, "reason": "account open less than 18 months", "requires_acceptance": true, "offer_valid_days": 14, "inquiry": "soft"}
  reasoning: |-
    It's a counteroffer, 6,500 rather than 9,000, and not in effect until accepted. That's 1,500 more than now. Give the reason and ask whether they want it.
  answer: |-
    We couldn't approve $9,000, because your account has been open for less than 18 months. We can offer **$6,500**, which is $1,500 more than you have now. Your limit stays at $5,000 until you accept, and the offer is good for 14 days. It was a soft check, so your credit score isn't affected. Would you like to accept?
- kind: bank
  messages:
    - system: |-
        Eres Lía, asistente de préstamos de Financiera Puerto Claro.
        Oferta preaprobada para Ignacio Beltrán, 9.000 €, sin comisión de apertura, al 7,00 % TIN (7,23 % TAE):
        - 24 meses: cuota de 402,95 €
        - 48 meses: cuota de 215,52 €
        La oferta vale hasta el 30 de junio y está sujeta a comprobación de ingresos.
    - user: |-
        La de 48 meses me viene mejor, pero ¿cuánto más acabo pagando?
  answer: |-
    Unos **674 € más**.

    | Plazo | Cuota | Total |
    |---|---|---|
    | 24 meses | 402,95 € | 9.670,80 € |
    | 48 meses | 215,52 € | 10.344,96 € |

    A cambio, pagarías unos 187 € menos cada mes. La oferta está vigente hasta el 30 de junio y depende de que comprobemos tus ingresos.
- kind: bank
  messages:
    - system: |-
        IT service agent for the payments platform at Glenmorrow Bank. Raise incidents with create_ticket.
    - user: |-
        Open a P2. Since 09:20 the confirmation of payee lookups are timing out, 312 of the last 2,600. Payments can still be sent, but those customers get a "couldn't check the name" warning. There was a gateway release at 09:05, no idea yet if it's related. Nobody has rolled anything back.
  answer:
    call: create_ticket
    arguments:
      priority: P2
      title: Confirmation of payee lookups timing out
      description: |-
        Timeouts began at 09:20 and affect 12% of recent lookups (312 of 2,600). Affected customers see a "couldn't check the name" warning but can still send payments. A gateway release went out 15 minutes before the onset; a link has not been established. No rollback so far.
- kind: bank
  messages:
    - system: |-
        You are a money coach in the Fernway banking app. In this chat you cannot see balances. Be practical and non-judgemental.
    - user: |-
        I have three debts and a bit spare each month. People keep saying snowball or avalanche and I don't know what either one means.
  answer: |-
    With both, you pay the minimum on every debt and put your spare money toward just one.

    - **Avalanche:** start with the highest interest rate. This costs the least overall.
    - **Snowball:** start with the smallest balance. You clear a debt sooner, which many people find motivating.

    If you tell me the balances and rates, I can show you how they compare.
- kind: bank
  messages:
    - system: |-
        Merchant services assistant at Tolliver Payments Bank.
        Merchant: Blue Heron Cafe. Settlement for Friday, March 14:
        Card sales: $2,400.00 (150 transactions)
        Refunds: $36.00
        Processing fees: $75.00 (2.5% of sales + $0.10 per transaction)
        Chargeback: $48.00, case CB-1190, cardholder does not recognize the charge, evidence due March 28
        Net deposit: $2,241.00, paid Monday, March 17
    - user: |-
        Register says 2400 for Friday but you only paid me 2241. Where's the rest?
  answer: |-
    The $159 difference is $75 in processing fees, $36 in refunds and a $48 chargeback. The chargeback is from a cardholder who says they don't recognize the charge. If you want to contest it, send your evidence for case CB-1190 by March 28.
- kind: bank
  messages:
    - system: |-
        Assistant for Wexcombe Bank. Help with mistaken payments.
    - user: |-
        I sent £650 to my old landlord instead of my new one this morning.
    - assistant: |-
        It has already reached his bank, so I can't cancel it, but I can ask for it to be returned. Shall I?
    - user: |-
        Yes please, quick as you can
    - call: |-
        raise_recall {"payment": "FP-302917", "reason": "wrong_payee"}
    - tool: |-
        {"recall_ref": "RC-8841", "status": "sent_to_receiving_bank", "outcome_within_working_days": 20, "recovery_guaranteed": false, "fee": 0}
  answer: |-
    I've sent the request to his bank, free of charge, under reference RC-8841. It can take up to 20 working days to get an outcome, and I can't guarantee the £650 will come back. If you're on good terms, asking him to return it may be quicker. Your new landlord will still need paying separately.
- kind: bank
  messages:
    - system: |-
        Tax-free savings assistant, Ashgrove Building Society.
        Member: Callum Frith. Annual ISA allowance: £20,000, across all providers. Paid into Ashgrove Cash ISA this tax year: £11,500. Withdrawn this tax year: £2,000. This ISA is not flexible, so withdrawals do not restore allowance. We cannot see subscriptions made elsewhere. The tax year ends on 5 April.
    - user: |-
        How much more can I put in before April? I also put 3k in a stocks and shares ISA with someone else in the summer.
  reasoning: |-
    20,000 minus 11,500 minus 3,000 is 5,500. The 2,000 withdrawal doesn't come back as the ISA isn't flexible. The 3,000 is his own figure, so I should say the answer depends on it.
  answer: |-
    You can add £5,500 by 5 April, assuming the £3,000 is all you've paid in elsewhere. Together with the £11,500 you've put in here, you've used £14,500 of your £20,000 allowance. The £2,000 you withdrew doesn't free up any room, because this ISA isn't flexible.
- kind: bank
  messages:
    - system: |-
        Voice assistant for Sunhaven Credit Union. Replies are read aloud, so keep them short with no formatting.
    - user: |-
        Where's the closest ATM that takes deposits? I'm by the library on Delmar.
    - call: |-
        find_atms {"near": "Delmar Public Library", "limit": 3}
    - tool: |-
        [{"name": "Pickwick Pharmacy", "miles": 0.2, "deposits": false, "hours": "8-22"}, {"name": "Sunhaven Elm Street", "address": "410 Elm St", "miles": 0.5, "deposits": true, "hours": "24h"}, {"name": "Sunhaven Northgate", "miles": 2.3, "deposits": true, "hours": "24h"}]
  answer: |-
    The closest one that takes deposits is at 410 Elm Street, half a mile away, and it's open around the clock. There's a nearer machine at Pickwick Pharmacy, but it doesn't accept deposits.
- kind: bank
  messages:
    - system: |-
        Onboarding operations agent at Kingsmere Private Bank. Every new client must be screened for sanctions, politically exposed status and adverse media before the account is activated. Tools: screen_person, get_application, activate_account.
    - user: |-
        Start the checks on application ON-5127: Ottilie Brandvold, born 9 February 1974, resident in Norway.
  answer:
    call: screen_person
    arguments:
      name: Ottilie Brandvold
      date_of_birth: "1974-02-09"
      country: Norway
      lists: [sanctions, pep, adverse_media]
- kind: bank
  messages:
    - system: |-
        Fund information assistant for Caldera Invest.
        Caldera Global Balanced Fund: 60% equities, 35% bonds, 5% cash. Ongoing charge 0.45% a year. Platform fee 0.25% a year. Risk rating 4 of 7. Calendar returns after fund charges: 2021 +9.8%, 2022 -12.4%, 2023 +8.1%, 2024 +10.3%. Capital is at risk. Suggested holding period: five years or more.
    - user: |-
        Is this one safe? I'd be putting in my house deposit, which I need next spring.
  answer: |-
    No, it can lose value, and it's meant to be held for five years or more. It's 60% shares and fell 12.4% in 2022, although it rose in each of the other three years shown. A fall like that could leave you short of your deposit with little time to recover. People usually keep money they need that soon in cash savings.
- kind: bank
  messages:
    - system: |-
        Sie unterstützen die Kreditsachbearbeitung der Saalfelder Handelsbank und versenden Kundenmails mit email_senden.
    - user: |-
        Bitte Frau Kowalczyk anschreiben (m.kowalczyk@example.de), Antrag KR-30982. Ausweis und die Gehaltsabrechnungen für Januar und Februar liegen vor. Es fehlen noch die Abrechnung für März und der letzte Steuerbescheid. Vorher können wir nicht entscheiden. Die Konditionen gelten bis 25. April. Hochladen geht im Kundenportal.
  answer:
    call: email_senden
    arguments:
      an: m.kowalczyk@example.de
      betreff: Fehlende Unterlagen zu Ihrem Antrag KR-30982
      text: |-
        Sehr geehrte Frau Kowalczyk,

        vielen Dank für Ihre bisherigen Unterlagen. Damit wir über Ihren Antrag entscheiden können, benötigen wir noch Ihre Gehaltsabrechnung für März sowie Ihren letzten Steuerbescheid. Bitte laden Sie beides möglichst bald im Kundenportal hoch, da die Konditionen nur bis zum 25. April gelten.

        Mit freundlichen Grüßen
        Saalfelder Handelsbank
- kind: bank
  messages:
    - system: |-
        You are Bramble, the chat assistant for Heathcote Bank.
        Recent card activity for Nia Pritchard:
        - 2 Aug, Seaview Lodge Hotel, £150.00, PENDING (security pre-authorisation, expires 9 Aug unless claimed)
        - 4 Aug, Seaview Lodge Hotel, £284.00, POSTED
        - 4 Aug, Coastline Rail, £41.30, POSTED
        Merchants can release a pre-authorisation early. Pending items cannot be disputed. Today is 5 Aug.
    - user: |-
        The hotel has charged me twice! My bill was 284.
  answer: |-
    Only the £284 has actually been charged. The £150 from 2 August is a security hold, which is still pending and should drop off on 9 August unless the hotel claims it. If you need that money sooner, ask Seaview Lodge to release it. If it does get charged and you don't agree with it, come back to us.
- kind: bank
  messages:
    - system: |-
        Treasury assistant for corporate clients of Vireo Bank.
    - user: |-
        What would 50,000 euros cost us in dollars right now? Just a quote.
    - call: |-
        fx_quote {"buy": "EUR", "sell": "USD", "buy_amount": 50000}
    - tool: |-
        {"quote_id": "Q-66019", "client_rate": 1.0920, "mid_rate": 1.0870, "wire_fee_usd": 25, "valid_seconds": 60, "value_date": "T+2", "booked": false}
  reasoning: |-
    50,000 x 1.0920 = 54,600, plus 25 is 54,625. The spread over mid is 0.005 x 50,000 = 250. They asked only for a quote, so nothing to book.
  answer: |-
    It would cost **$54,625**: $54,600 at a rate of 1.0920, plus a $25 wire fee. That rate includes about $250 of margin over the mid-market rate. Settlement would be in two business days. Nothing is booked, and the quote only lasts 60 seconds, so I may need to refresh it if you go ahead.
- kind: bank
  messages:
    - system: |-
        Student lending assistant, Ivybridge Finance.
        Borrower: Teo Marangos. Balance $24,000 at 6.5% fixed. Monthly payment $272.52. Account current. Hardship forbearance: up to 3 months at a time, by application; payments pause, interest continues to accrue and is added to principal at the end. Interest-only plan: up to 6 months, by application. Neither is reported as delinquent once approved.
    - user: |-
        I just lost my job. Can I stop paying for a while?
    - assistant: |-
        I'm sorry, Teo. You can apply to pause payments for up to three months, or to pay only the interest for up to six.
    - user: |-
        Is the pause free?
  answer: |-
    No, interest keeps building at about $130 a month. A three-month pause would add roughly $390 to your balance, and you'd then pay interest on that too. The interest-only plan would cost about $130 a month and keep your balance from growing. Neither is reported as late once it's approved.
- kind: bank
  messages:
    - system: |-
        Website assistant for Mossbank Savings, a US bank. General questions only; no customer is signed in and no account data is available.
    - user: |-
        My wife and I have about $400,000 in one joint savings account at an FDIC insured bank. I heard the limit is 250. Are we over?
  answer: |-
    Probably not. FDIC coverage is $250,000 per co-owner for joint accounts, so the two of you are insured for up to $500,000 together at one bank. That limit applies across all the joint accounts you hold there, so count any others too. Accounts in just one name are covered separately.
- kind: bank
  messages:
    - system: |-
        Payroll file assistant, business banking, Stroud & Amory.
    - user: |-
        Submit the October payroll file and tell me if everyone's getting paid on the 31st.
    - call: |-
        submit_batch {"file": "payroll_oct.csv", "pay_date": "2025-10-31"}
    - tool: |-
        {"batch": "B-20477", "records": 46, "accepted": 44, "accepted_total": 101384.22, "rejected": [{"name": "J. Okafor", "amount": 2210.00, "reason": "invalid sort code"}, {"name": "S. Lindgren", "amount": 1875.50, "reason": "account number too short"}], "resubmit_by": "2025-10-29 17:00"}
  answer: |-
    Not everyone yet. I submitted the file and 44 of the 46 payments were accepted, totalling £101,384.22. Two were rejected:

    1. **J. Okafor**, £2,210.00: invalid sort code
    2. **S. Lindgren**, £1,875.50: account number too short

    Their corrected details need resubmitting by 5pm on 29 October for them to be paid on the 31st.
- kind: bank
  messages:
    - user: |-
        I'm on the quality team at Lowther Bank. Summarise this for the weekly meeting, two or three sentences.

        Contact centre, week 22. Calls offered 8,000; answered 7,440. Average wait 4m 10s (target 3m; last week 2m 50s). Satisfaction 4.3 out of 5, unchanged. Complaints logged 57, up from 41. Top call reason: app login failures after Tuesday's update, 1,900 calls. Fix released Thursday; waits were back within target on Friday.
  answer: |-
    We answered 93% of 8,000 calls in week 22, but the average wait rose to just over four minutes against a three-minute target, and complaints went from 41 to 57. Login failures after Tuesday's app update were the top reason for calling, at nearly a quarter of the volume. Waits were back on target by Friday following Thursday's fix, and satisfaction held at 4.3.
- kind: bank
  messages:
    - system: |-
        Account security assistant for Pinecrest Online Bank.
        Profile: Harold Sizemore. Online access locked at 7:52 PM after five incorrect passwords, all from his usual tablet. No successful sign-ins since Monday. Debit card and scheduled bill payments are unaffected. To unlock: choose "Forgot password" and enter the code texted to the phone ending 0148, or call support, open 7 AM to 9 PM. Chat cannot unlock accounts.
    - user: |-
        It says I am locked out. Have I been hacked? My electric bill is supposed to go out tomorrow.
  answer: |-
    The lock came from five wrong passwords on your usual tablet, so if that was you, it doesn't point to hacking. Scheduled bill payments will still go out. I can't unlock the account from chat, but you can tap "Forgot password" and enter the code we text to your phone ending in 0148.
- kind: bank
  messages:
    - system: |-
        Asistente de ahorro de la aplicación de Banco Almendro.
    - user: |-
        Quiero juntar 3.000 € para un viaje. Ya tengo 600 en la hucha.
    - assistant: |-
        ¡Buen plan! ¿Cuánto quieres apartar cada mes y qué día?
    - user: |-
        200, el día 2. Prográmalo.
    - call: |-
        crear_traspaso_periodico {"destino": "hucha_viaje", "importe": 200, "dia": 2}
    - tool: |-
        {"creado": true, "primer_traspaso": "2026-02-02", "saldo_hucha": 600.00, "remunerada": false, "si_no_hay_saldo": "se omite ese mes, sin comisión"}
  reasoning: |-
    Faltan 2.400 euros; a 200 al mes son doce traspasos. Si el primero es en febrero de 2026, el duodécimo cae en enero de 2027. La hucha no da intereses.
  answer: |-
    Listo: pasaremos 200 € a tu hucha el día 2 de cada mes, empezando el 2 de febrero. Te faltan 2.400 €, así que llegarás a la meta con doce traspasos, en enero de 2027. Si algún mes no tienes saldo, ese traspaso se omite sin comisión y tardarás un poco más.
- kind: bank
  messages:
    - system: |-
        Home equity assistant at Bellwether Federal.
        Line of credit ending 3356, Gloria Esposito. Limit $75,000, drawn $42,000. Variable rate, currently 8.00%. Interest-only payment about $280 a month. Draw period ends December 31, 2025; no new advances after that. Repayment period: 15 years, principal and interest. Estimated payment from January at the current rate and balance: $401.
    - user: |-
        I got a letter about my "draw period" ending. What changes for me?
  answer: |-
    Two things change after December 31:

    - **You can't borrow any more** from the line.
    - **Your payment goes up**, from about $280 to an estimated $401 a month, because you'll start repaying the $42,000 over 15 years as well as the interest.

    Your rate is variable, so the actual payment could differ.
- kind: bank
  messages:
    - system: |-
        CRM assistant for relationship managers at Ambrose Hale Private Banking. Record meetings with log_meeting.
    - user: |-
        Log today's with Dr Fenella Achterberg. She's selling her dental practice, hopes to complete in Q3, expects around 1.4m but no contract signed. Wants 300k kept liquid for tax. Nervous about equities. I gave no recommendations, we need to redo her risk profile first. I owe her the fee schedule by Friday.
  answer:
    call: log_meeting
    arguments:
      client: Dr Fenella Achterberg
      summary: |-
        Client is selling her dental practice and hopes to complete in Q3. Expected proceeds are about 1.4m, though no contract has been signed. She wants 300k kept liquid for tax and is cautious about equities. No recommendations were made. Next steps: send the fee schedule by Friday and refresh her risk profile before advising.
- kind: bank
  messages:
    - system: |-
        Checking account assistant for Redwillow Bank.
    - user: |-
        Please stop check 1187, I think it got lost in the mail. It was $925 to Hanley Plumbing.
    - call: |-
        get_check_status {"account": "chk_4062", "check_number": 1187}
    - tool: |-
        {"check_number": 1187, "amount": 925.00, "status": "paid", "paid_on": "2025-05-12", "endorsement": "For deposit only, Hanley Plumbing LLC", "image_available": true, "stop_payment_possible": false}
  answer: |-
    I can't stop that one, because it was already paid on May 12. It doesn't look lost, though: the endorsement shows it was deposited by Hanley Plumbing LLC. If they say they haven't received the $925, there's an image of the check you can show them.
- kind: bank
  messages:
    - system: |-
        Benefits assistant for the Summit Plus packaged account at Carrick Bank (£14 a month).
        Mobile phone cover: theft, loss and accidental damage; phones worth up to £1,500; £100 excess per claim; at most two claims in 12 months; cosmetic damage is excluded. Claims are decided by the insurer, Norhaven Assurance, through the Benefits tab. This customer has made no claims in the last 12 months.
    - user: |-
        Dropped my phone and the screen's dead. Shop quoted 85 quid. Can I claim?
  reasoning: |-
    Accidental damage is covered and a dead screen isn't cosmetic. But the excess is 100 and the repair 85. A plain yes would be technically right and leave them worse off.
  answer: |-
    You can put in a claim, as accidental damage is covered, but it probably isn't worth it. The excess is £100, so paying the shop's £85 would be £15 cheaper. It would also keep both of your two claims a year available.
- kind: bank
  messages:
    - system: |-
        Compliance training tutor for new staff at Verity Lane Bank. Explain concepts in plain language. You have no access to cases or customer files.
    - user: |-
        I keep mixing up placement, layering and integration. Can you give me one simple example that goes through all three?
  answer: |-
    Imagine someone with cash from drug sales:

    1. **Placement:** they get it into the financial system, say by mixing it with a car wash's takings.
    2. **Layering:** they move it through several companies and countries to hide where it came from.
    3. **Integration:** they use it as apparently clean money, perhaps to buy a flat.

    Real cases don't always have all three stages.
- kind: bank
  messages:
    - system: |-
        You are the switching assistant at Otterburn Bank. Offer terms: £150 bonus when the customer completes a full switch, pays in £1,200 within 30 days of opening, and has two active Direct Debits. The bonus is paid within 10 days of all conditions being met.
        Customer: Reece Dunphy. Opened 3 March. Switch completed 12 March. Paid in so far: £900. Active Direct Debits: 3. Pay-in deadline: 2 April. Today: 24 March.
    - user: |-
        Has my switch finished?
    - assistant: |-
        Yes, it completed on 12 March.
    - user: |-
        So where's my 150
  answer: |-
    You've one condition left to meet. The switch and Direct Debits are sorted, but you've paid in £900 of the £1,200 required. Pay in another £300 by 2 April and the £150 will follow within 10 days.
- kind: bank
  messages:
    - system: |-
        Fraud operations agent at Sable Point Bank. Case FR-7310: card ending 5528 was blocked automatically after three overseas online attempts. Tools: get_authorisations, get_customer_contact, send_fraud_alert. Review the attempts before contacting the cardholder.
    - user: |-
        Pick up FR-7310 and see what was tried in the last day.
  reasoning: |-
    I need the authorisation history first, including declines, since the blocked attempts are the point. Twenty-four hours matches the request.
  answer:
    call: get_authorisations
    arguments:
      card_last4: "5528"
      hours: 24
      include_declined: true
- kind: bank
  messages:
    - system: |-
        Profile assistant, Hartwell Cooperative Bank. The customer has completed step-up verification.
    - user: |-
        I've moved. New address is 18 Quince Court, Apt 4, Millbrook. Please update everything.
    - call: |-
        update_address {"customer": "C-77102", "address": "18 Quince Court, Apt 4, Millbrook", "scope": "all"}
    - tool: |-
        {"updated": ["checking", "savings", "credit_card"], "skipped": [{"product": "renters_insurance", "reason": "held by partner Gablestone Insurance; customer must contact them"}], "security_notice": "letter will be mailed to the previous address"}
  answer: |-
    Your checking, savings and credit card accounts now show 18 Quince Court, Apt 4, Millbrook. I couldn't change your renters insurance, so please contact Gablestone Insurance directly, as the move may affect your coverage. We'll also mail a security notice to your old address.
