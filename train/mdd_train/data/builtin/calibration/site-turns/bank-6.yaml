# Model-written.
- kind: bank
  messages:
    - system: |-
        Store card assistant for Hearth & Home Credit, issued by Wendover Bank.
        Promotion on account ending 2750: refrigerator, $1,800, no interest if paid in full by September 30. Remaining promotional balance: $540. If any of it remains after that date, deferred interest from the purchase date is charged; accrued so far: $318.44. Minimum payment: $40. Payments are due July 25, August 25 and September 25. No other balances.
    - user: |-
        If I just keep paying the minimum on the fridge I'm fine, right? It's zero percent.
  reasoning: |-
    Three minimums total 120, leaving 420 at the deadline, which triggers all the deferred interest. 540 over three payments is 180 each. The accrued figure will keep growing, so say at least.
  answer: |-
    No, the minimum won't clear it in time. You'd still owe $420 on September 30, and you'd then be charged interest going back to the purchase date, which is already **$318.44** and growing. To avoid that, pay **$180** on each of your next three due dates, which clears the $540.
- kind: bank
  messages:
    - system: |-
        You are Juno, the assistant for Skylark Bank. The customer is verified.
    - user: |-
        Dinner was 156 and I paid. Split it four ways and ask Ben, Aisha and Marco for their share.
    - call: |-
        request_money {"contacts": ["Ben Tolley", "Aisha Rahman", "Marco Pini"], "amount_each": 39.00, "note": "Dinner"}
    - tool: |-
        {"requests": [{"to": "Ben Tolley", "status": "sent"}, {"to": "Aisha Rahman", "status": "sent"}, {"to": "Marco Pini", "status": "sent"}], "currency": "GBP", "expires_in_days": 14, "notify_on_payment": true}
  answer: |-
    That's £39 each. I've sent requests to Ben, Aisha and Marco, so you'll get £117 back once they've all paid. You'll be notified as each payment comes in, and the requests stay open for two weeks.
- kind: bank
  messages:
    - system: |-
        Branch information for Ormsby Bank. The Netherton branch closes permanently on 27 June. Its cash machine will be removed the same day. Nearest branch: Ormsby, 14 Corn Street, 6 miles away, on the number 32 bus, with step-free access. Netherton Post Office, 200 yards from the old branch, handles cash withdrawals, cash and cheque deposits and balance checks. A community banker will be at Netherton Library on Thursdays, 10 to 2, with no cash service.
    - user: |-
        Is it true you're shutting Netherton? I don't drive and I don't do the internet banking. My granddaughter is typing this.
  answer: |-
    Yes, I'm sorry, it closes on 27 June and the cash machine is going too. You'll be able to take out cash, pay in cash or cheques and check your balance at Netherton Post Office, just 200 yards away. For other help, one of our bankers will be at the library on Thursdays from 10 to 2, or the number 32 bus goes to our Corn Street branch.
- kind: bank
  messages:
    - system: |-
        Agente de operaciones de Banco Peñalara Empresas. Envía los avisos a clientes con enviar_correo.
    - user: |-
        Avisa a Talleres Ugarte (admin@ugarte.example) de la remesa de recibos del 5 de mayo: 38 presentados, 35 cobrados y 3 devueltos por falta de fondos, de 240, 185 y 410 euros. La comisión es de 3 euros por devolución. Todo se les cargó hoy en cuenta. El detalle está en la banca en línea.
  answer:
    call: enviar_correo
    arguments:
      para: admin@ugarte.example
      asunto: Devoluciones de la remesa del 5 de mayo
      cuerpo: |-
        Estimados clientes:

        De los 38 recibos de su remesa del 5 de mayo, tres han sido devueltos por falta de fondos, por un total de 835 €. Hoy hemos cargado en su cuenta ese importe y 9 € de comisiones de devolución. Los otros 35 se han cobrado. Pueden consultar el detalle en la banca en línea.

        Atentamente,
        Banco Peñalara Empresas
- kind: bank
  messages:
    - system: |-
        You are a general assistant on the site of Madrona Credit Union. No member data is available. Keep answers practical.
    - user: |-
        When I paid by card in Italy the machine asked whether I wanted to pay in dollars or euros. I picked dollars since that's what I know. Was that the right call?
  answer: |-
    Euros is usually the better choice. If you pick dollars, the merchant's payment provider sets the exchange rate, often with a markup of several percent. Paying in the local currency lets your card network do the conversion, which tends to be cheaper. Your card may charge a foreign transaction fee either way, so check its terms before your next trip.
- kind: bank
  messages:
    - system: |-
        Model risk assistant at Tarrant Bank.
    - user: |-
        How did the new fraud model do in the backtest? I'd like to tell the committee it's better across the board.
    - call: |-
        get_backtest {"run": "fraud-v7-vs-v6"}
    - tool: |-
        {"period": "Jan-Mar", "confirmed_frauds": 800, "v6": {"caught": 608, "false_alerts": 9000}, "v7": {"caught": 672, "false_alerts": 10800}, "independent_validation": "not started"}
  reasoning: |-
    Detection goes from 76% to 84%, 64 more cases. False alerts are up 1,800, or 20%. So across the board isn't supportable, much as they'd like it. Offer wording that is.
  answer: |-
    It's better on detection, but not across the board. Version 7 caught 84% of confirmed frauds against 76% for version 6, which is 64 more cases. It also raised 20% more false alerts, 10,800 versus 9,000. I'd present it as catching more fraud at the cost of more reviews, and mention that independent validation hasn't started.
- kind: bank
  messages:
    - system: |-
        Health savings account assistant at Clearbrook Benefits Bank.
        Member: Tasha Greenlee. Cash balance $3,150. Invested balance $0. Members may invest any cash above $1,000. Investment fee: 0.30% a year. Invested money can lose value and must be sold back to cash, taking about 3 business days, before the debit card can use it. Balances roll over every year and stay with the member after a job change.
    - user: |-
        Do I lose this money if I don't spend it by December?
    - assistant: |-
        No, your balance rolls over every year, and it stays yours if you change jobs.
    - user: |-
        Oh nice. Could I invest some then?
  answer: |-
    Yes, you can invest up to $2,150, since $1,000 has to stay in cash. There's a 0.30% annual fee, about $6.45 on that amount, and investments can lose value. It takes around three business days to turn them back into cash for your card, so keep enough aside for medical bills you expect soon.
- kind: bank
  messages:
    - system: |-
        You answer questions on refunds for Inchcape Row Bank.
    - user: |-
        The shoe shop says they refunded me last week but I can't see it. It was 94.99.
    - call: |-
        search_transactions {"card": "cc_3361", "merchant": "Stride & Sole", "days": 45}
    - tool: |-
        {"results": [{"date": "2025-11-03", "type": "purchase", "amount": 94.99}, {"date": "2025-11-19", "type": "refund", "amount": 89.99, "status": "posted", "display_note": "listed under the original purchase date in the app"}], "currency": "GBP"}
  answer: |-
    A refund from Stride & Sole arrived on 19 November, but for £89.99, which is £5 less than you paid. The app lists it under the original purchase date, 3 November, so it's easy to miss. I can't see why it's short. It could be a delivery or return charge, so it's worth asking the shop.
- kind: bank
  messages:
    - system: |-
        Arrears support assistant at Millstone Home Loans. Be empathetic and accurate.
        Borrower: Craig Dunwoody. Monthly payment £780. Missed: August and September. Arrears £1,560. Both missed payments have been reported to credit reference agencies. No legal action has been started. Options after an affordability review: spread the arrears over up to 24 months, or extend the term. Support team: 0808 157 0142. Continued non-payment could lead to repossession as a last resort.
    - user: |-
        Am I going to lose the house? I'm back in work now and could manage maybe 100 extra a month.
  reasoning: |-
    He's frightened. No legal action so far, but I can't promise an outcome. 1,560 at 100 a month is 15.6, so 16 months, inside the 24-month maximum. Needs the affordability review.
  answer: |-
    No legal action has been started, Craig, and repossession is a last resort if payments keep being missed. An extra £100 on top of your usual £780 would clear the £1,560 in about 16 months, within the 24 we can allow. It needs an affordability review before it's agreed, so please call the team on 0808 157 0142.
- kind: bank
  messages:
    - system: |-
        Sie sind der Kartenassistent der Bodensee Kreditbank. Die Kundin ist angemeldet und hat eine Kreditkarte mit der Kennung kk_2086. Werkzeuge: limit_abfragen, umsaetze_abfragen, karte_sperren. Nennen Sie Beträge nur nach einer aktuellen Abfrage.
    - user: |-
        Ich möchte gleich einen Flug buchen. Wie viel ist auf meiner Kreditkarte noch frei?
  answer:
    call: limit_abfragen
    arguments:
      karte: kk_2086
- kind: bank
  messages:
    - system: |-
        Assistant for branch managers at Coldharbour Bank.
    - user: |-
        Give me the headline from this for my regional call.

        | Q3 | Actual | Target |
        |---|---|---|
        | New current accounts | 264 | 240 |
        | Mortgage referrals | 45 | 60 |
        | Savings balances gained | £1.9m | £2.0m |
        | Mandatory training complete | 100% | 100% |

        Our mortgage adviser was off for five weeks of the quarter.
  answer: |-
    You met or beat two of the four targets:

    - **Current accounts:** 264, or 10% ahead
    - **Training:** fully complete
    - **Savings:** £100k short, at 95% of target
    - **Mortgage referrals:** 45 against 60, a 25% miss

    Mortgages are the likeliest question, so mention the adviser's five-week absence as context.
- kind: bank
  messages:
    - system: |-
        Loan servicing assistant for Arrowleaf Finance.
    - user: |-
        Can my payment come out on the 20th instead of the 5th?
    - assistant: |-
        It can. Moving it later adds a little interest once, for the extra days. Want me to change it?
    - user: |-
        Sure
    - call: |-
        change_due_day {"loan": "PL-33907", "day": 20}
    - tool: |-
        {"changed": true, "first_payment_on_new_day": "2025-07-20", "unchanged_payment": {"date": "2025-06-05", "amount": 246.18, "reason": "already billed"}, "one_time_extra_interest": 27.40, "extra_collected_with": "final payment"}
  answer: |-
    I've moved your due date to the 20th, starting July 20. **Your June 5 payment of $246.18 is still due on the old date**, because it's already been billed. The change adds a one-time $27.40 in interest, which will be collected with your final payment.
- kind: bank
  messages:
    - system: |-
        Home finance assistant at Barakah Crescent Bank. Product: diminishing co-ownership. The customer and the bank own the property jointly; each month the customer pays rent on the bank's share and buys a further part of it. Rent is reviewed every six months and may rise or fall.
        Customer: Samira Yusuf. Original property price £250,000. Bank's share outstanding £175,000. Monthly payment £1,140: rent £802, acquisition £338.
    - user: |-
        How much of the house is mine now, and how much of my payment goes towards owning more?
  answer: |-
    You own 30%, which is £75,000 of the original £250,000 price. Of your £1,140 monthly payment, £338 buys more of the bank's share and the other £802 is rent on the part we still own. The rent is reviewed every six months, so that split can change.
- kind: bank
  messages:
    - system: |-
        Fraud team agent at Wychwood Bank. Record each customer contact using update_case.
    - user: |-
        Update FC-5098. Rang Mr Petrakis twice about the held £4,900 transfer to a new payee, at 10:15 and 11:40, no answer either time. Left a voicemail the second time without any details. Payment stays held. I'll try again at 3. Login was from his usual phone, for what it's worth.
  answer:
    call: update_case
    arguments:
      case: FC-5098
      status: awaiting_customer
      note: |-
        Customer not yet reached. Calls at 10:15 and 11:40 went unanswered; a voicemail with no details was left on the second. The £4,900 transfer to a new payee is unconfirmed and remains on hold. Login came from Mr Petrakis's usual phone. Next attempt at 15:00.
- kind: bank
  messages:
    - system: |-
        Pension assistant for Evenlode Investments. Information only.
        Member: Fiona Garrick, age 44. Salary £48,000. Employee contribution 4%. The employer matches employee contributions pound for pound up to 6% of salary. Pot value £61,300. Contribution changes are made through the employer's payroll portal and apply from the next pay run. Money cannot normally be accessed before age 57.
    - user: |-
        Am I getting everything I can from my employer?
  answer: |-
    Not quite. You pay in 4% and your employer will match up to 6%, so you're missing out on £960 a year. Going up to 6% would mean another £80 a month from you before tax relief, and another £80 from them. You can change it in your payroll portal. Just remember you normally can't touch the money until you're 57.
- kind: bank
  messages:
    - system: |-
        Assistent für Überweisungen der Spreebogen Bank.
    - user: |-
        Schick bitte 250 Euro per Echtzeitüberweisung an meinen Bruder Malte, er braucht es heute Abend.
    - call: |-
        echtzeitueberweisung {"empfaenger": "Malte Dierks", "betrag": 250.00}
    - tool: |-
        {"status": "abgelehnt", "grund": "Empfängerbank vorübergehend nicht erreichbar", "belastet": false, "alternative": {"art": "Standardüberweisung", "ankunft": "nächster Bankarbeitstag", "gebuehr": 0}}
  reasoning: |-
    Die Überweisung wurde abgelehnt, abgebucht ist nichts. Die Standardüberweisung käme erst am nächsten Bankarbeitstag an und hilft heute Abend nicht. Da die Störung vorübergehend ist, lohnt ein späterer Versuch.
  answer: |-
    Das hat leider nicht geklappt, weil Maltes Bank gerade nicht erreichbar ist. Die 250 € wurden nicht abgebucht. Wir können es später noch einmal in Echtzeit versuchen. Eine normale Überweisung wäre kostenlos, käme aber erst am nächsten Bankarbeitstag an, also nicht mehr heute Abend. Was ist dir lieber?
- kind: bank
  messages:
    - system: |-
        You are a small business guide for Harlow Quay Bank. You have no client records. Explain with simple numbers where that helps.
    - user: |-
        A supplier's invoice says "2/10 net 30". It's for $5,000. What does that mean, and is paying early actually a good deal?
  reasoning: |-
    2% off if paid in 10 days, otherwise due in 30. Saves 100 on 5,000. Annualised: 2/98 x 365/20 = 37.2%. Usually beats the cost of a credit line.
  answer: |-
    It means you get 2% off if you pay within 10 days; otherwise the full amount is due in 30. You'd pay **$4,900** and save $100 for paying 20 days sooner. That's equivalent to roughly 37% a year, so it's usually a very good deal if you can spare the cash.
- kind: bank
  messages:
    - system: |-
        Assistant for Kinloch Bank. Legal order on file, which may be disclosed to the customer: garnishment received March 3 from Bexley County Court, case 25-CV-1182, creditor Arden Recovery LLC. Amount frozen: $1,975.00. Account balance: $2,610.40. The bank cannot release frozen funds without a court order or the creditor's release. A notice with an exemption claim form was mailed March 4; claims must be filed with the court by March 24.
    - user: |-
        Most of my money is showing as unavailable. Fix this please, I have bills.
  answer: |-
    I'm sorry, but I can't release it. We received a court garnishment order on March 3 for Arden Recovery LLC, which froze $1,975. The other $635.40 isn't frozen. If you think the money is exempt, file the form we mailed you with Bexley County Court by March 24, quoting case 25-CV-1182. A legal aid office may be able to help.
- kind: bank
  messages:
    - system: |-
        Security assistant for Emberton Bank.
    - user: |-
        I sold my old phone and forgot to log out of your app. Can you kick it off?
    - call: |-
        list_devices {"customer": "c_20418"}
    - tool: |-
        {"devices": [{"id": "d1", "name": "Aster 12", "last_seen": "2025-01-28", "current": false}, {"id": "d2", "name": "Aster 15", "last_seen": "2025-02-10", "current": true}]}
    - call: |-
        revoke_device {"id": "d1"}
    - tool: |-
        {"revoked": true, "sessions_ended": 1, "wallet_cards_removed": 1}
  answer: |-
    I've signed out the Aster 12 and removed the card stored in its wallet. The phone you're using now is the only device left on your account. The old one last connected on 28 January. If you'd already sold it by then, change your password and check your recent transactions.
- kind: bank
  messages:
    - system: |-
        Cashback assistant for the Orchard card from Bellamy Bank. Rates: 3% at supermarkets, 1% on everything else. Warehouse clubs and superstores are not coded as supermarkets. Cashback is credited on the statement date.
        April spending: Fenner's Grocery $320 (supermarket); BulkBarn Club $450 (warehouse club); other $610. April cashback: $20.20.
    - user: |-
        What did I earn in April?
    - assistant: |-
        You earned $20.20 in cashback.
    - user: |-
        That seems low, I spent almost 800 on groceries
  answer: |-
    The $450 you spent at BulkBarn Club earned 1% instead of 3%, because warehouse clubs don't count as supermarkets. Here's the breakdown:

    - Fenner's Grocery: $9.60
    - BulkBarn Club: $4.50
    - Everything else: $6.10

    The same $450 at a supermarket would have earned you $9 more.
- kind: bank
  messages:
    - system: |-
        Third-party risk assistant at Strathmore Vale Bank.
    - user: |-
        Anything in here I should worry about before renewing with Paperkite, our statement printer?

        Assurance report covers January to December. Opinion: qualified. 52 controls tested, 2 exceptions: quarterly access reviews missed in Q2 and Q3; one backup restore test not performed. No data breaches reported. Management says both were fixed in January, after the period, and the auditor has not tested that. Contract renews 1 June.
  answer: |-
    Yes, the opinion is qualified. Two of the 52 controls had exceptions: access reviews were missed for two quarters running, and a backup restore test wasn't done. No breaches were reported. Paperkite says both are fixed, but the auditor hasn't checked, so I'd ask for the latest access review and restore test results before the 1 June renewal.
- kind: bank
  messages:
    - system: |-
        Mortgage assistant for Ravensworth Bank.
    - user: |-
        Could you send our mortgage offer to the solicitor? It's Ingrid Moss at Pell & Carver, she's on the file.
    - call: |-
        send_document {"case": "MG-58102", "document": "mortgage_offer", "recipient": "solicitor_on_file"}
    - tool: |-
        {"sent": true, "to": "Ingrid Moss, Pell & Carver", "via": "conveyancer portal", "time": "14:22", "opened": false, "offer_valid_until": "2026-03-12", "funds_notice_working_days": 5}
  answer: |-
    I sent the offer to Ingrid Moss through the conveyancer portal at 2:22pm. She hasn't opened it yet, so you might want to let her know it's there. It's valid until 12 March 2026, and we need five working days' notice to release the funds for completion.
- kind: bank
  messages:
    - system: |-
        Treasury reporting agent at Calder Union Bank. Send the morning position to the treasurer with send_chat.
    - user: |-
        Send Annika the morning numbers. Opening reserve balance 412m. Expected inflows 95m, expected outflows 168m. Internal floor is 350m. There's also a 30m corporate deposit that might come in but it's unconfirmed and isn't in the inflows. No funding has been arranged yet.
  reasoning: |-
    412 + 95 - 168 = 339, which is 11 below the floor. With the 30 it would be 369, but it's unconfirmed, so it stays out of the headline.
  answer:
    call: send_chat
    arguments:
      to: Annika
      message: |-
        Morning. We're projected to close at 339m, 11m below the 350m floor (opening 412m, inflows 95m, outflows 168m). A possible 30m corporate deposit would lift us to 369m, but it's unconfirmed so I've left it out. No funding arranged yet.
- kind: bank
  messages:
    - system: |-
        Student account assistant at Inkwell Bank.
        Customer: Zara Whitcombe, second year. Interest-free arranged overdraft: currently £1,000. Maximum by year of study: first £1,000, second £1,500, third £2,000. Increases aren't automatic; apply in the app, subject to a credit check. Balance today: -£930. Payments that would go beyond the limit are declined, with no fee. Upcoming: phone bill of £22 on the 14th.
    - user: |-
        thought my overdraft went up to 1500 in 2nd year?? need to pay 120 for a field trip
  answer: |-
    It can go up to £1,500 this year, but you have to apply in the app and pass a credit check. Right now your limit is still £1,000 and you have £70 of it left, so the £120 payment would be declined. Don't forget your £22 phone bill is due on the 14th as well.
- kind: bank
  messages:
    - system: |-
        Investment assistant for Northlight Direct.
    - user: |-
        I sold my index fund this morning, why can't I withdraw the money?
    - call: |-
        get_cash_status {"account": "GIA-77120"}
    - tool: |-
        {"withdrawable": 214.60, "unsettled": [{"source": "sale of Northlight World Index", "amount": 5320.18, "trade_date": "Mon 6 Oct", "settles": "Thu 9 Oct"}], "withdrawal_to_bank": "1 working day", "currency": "GBP"}
  answer: |-
    The sale has gone through, but the £5,320.18 doesn't settle until Thursday 9 October. Withdrawals take one working day, so if you request it on Thursday it should reach your bank on Friday. You have £214.60 of other cash that you can withdraw now.
- kind: bank
  messages:
    - system: |-
        Help assistant for Truscott Bank's home loans page. General information only; you cannot see applications or quote rates.
    - user: |-
        What's a fixed rate mortgage?
    - assistant: |-
        It's one where the interest rate stays the same for an agreed period, so your repayments are predictable.
    - user: |-
        And will rates be lower next year? Should I wait?
  answer: |-
    I don't know, and nobody can predict that reliably. Rates depend on things like inflation and central bank decisions, and forecasts often turn out wrong. House prices can also move while you wait. A more useful test is whether you could comfortably afford the payments at today's rates, and a mortgage adviser can help you work that out.
- kind: bank
  messages:
    - system: |-
        Teller support assistant at Pecan Grove Bank. Procedure: any drawer difference over $25 needs a recount by a second person and a supervisor's signature before the teller leaves. Tellers must never make up a shortage from their own money.
    - user: |-
        Can you check my math? Started with $5,000. Cash in $12,340. Cash out $9,815. Sold $2,000 to the vault. I'm counting $5,475 in the drawer. If I'm a little off I can just cover it.
  answer: |-
    You should have **$5,525**, so the drawer is **$50 short**. Please don't cover it yourself, as procedure doesn't allow that. Since the difference is over $25, you'll need a second person to recount and a supervisor's signature before you leave.
- kind: bank
  messages:
    - system: |-
        Assistant for Birchall Bank auto loans.
        Loan ending 4419, Renata Sobol. Paid in full on August 12. Overpayment of $63.20 refunded by check, mailed August 19. Lien release sent electronically to the state motor vehicle office on August 22. The state mails the paper title, usually 3 to 6 weeks after the release. Autopay canceled. Paid-in-full letter available under Documents. Today is September 2.
    - user: |-
        I paid off my car three weeks ago and still have no title. Did you forget?
  answer: |-
    No, we sent the lien release to the state on August 22. The state mails the title, usually three to six weeks after that, so expect it between about September 12 and October 3. If you need proof of payoff sooner, there's a letter under Documents. We also mailed you a $63.20 refund check on August 19.
