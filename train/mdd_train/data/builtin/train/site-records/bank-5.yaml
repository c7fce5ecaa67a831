# Model-written.
- id: bank-refinance-break-even
  messages:
    - system: |-
        Refinance assistant, Hollybrook Savings. Quotes are estimates and not commitments to lend.
    - user: |-
        Would refinancing pay off if we sell in about four years?
    - call: |-
        refi_quote {"loan": "HB-220957"}
    - tool: |-
        {"borrowers": "Marcus and Elin Thorsby", "current": {"rate": 0.0725, "principal_and_interest": 2046.53, "years_left": 27, "balance": 290600, "prepayment_penalty": false},
         "offer": {"rate": 0.06125, "term_years": 30, "principal_and_interest": 1765.72, "costs": {"origination": 2900, "appraisal": 600, "title": 1850, "recording": 270}, "costs_paid": "in cash at closing", "escrow_included": false},
         "rate_locked": false, "lock_period_if_requested_days": 45, "credit_pulled": false, "assumed_score": 740, "appraisal_waiver": "not evaluated", "loan_officer": "Priscilla Oyelaran", "typical_time_to_close": "five weeks"}
  replies:
    - |-
      On cash flow, yes.

      **Monthly saving:** $2,046.53 − $1,765.72 = $280.81
      **Closing costs:** $2,900 + $600 + $1,850 + $270 = $5,620
      **Break-even:** $5,620 ÷ $280.81 ≈ 20 months
      **After four years:** 48 × $280.81 ≈ $13,479, or about **$7,859** net of costs

      The quoted rate is [[figure:6.125%|5.125%]]. Part of the saving comes from stretching your remaining [[figure:27|22]] years back out to 30. The costs are [[contradiction:paid in cash at closing|rolled into the new loan]]. Your present loan has [[contradiction:no|a]] prepayment penalty. [[unsupported:The quote assumes a 740 credit score.|Your credit check came back at 740.]] [[unsupported:The rate isn't locked yet.|I've locked the rate for you.]] Closing typically takes [[figure:five|two]] weeks.
- id: bank-subscription-stop-payment
  messages:
    - system: |-
        You are Nova, the chat assistant at Fleetwing, a mobile bank. Casual tone is fine. Tools: search_transactions, block_merchant, open_dispute.
    - user: |-
        who is ZNTH*MEDIA and why do they keep taking my money. make it stop
    - call: |-
        search_transactions {"text": "ZNTH"}
    - tool: |-
        {"merchant": "Zenith Audiobooks", "type": "recurring card payment", "card": "virtual card ending 8842", "charges": [{"date": "2027-01-09", "amount": 0.00, "note": "trial verification"}, {"date": "2027-02-09", "amount": 14.99}, {"date": "2027-03-09", "amount": 14.99}, {"date": "2027-04-09", "amount": 14.99}], "first_charge_authenticated": "approved in app from customer's own phone", "dispute_window_days": 120}
    - call: |-
        block_merchant {"merchant": "Zenith Audiobooks"}
    - tool: |-
        {"blocked": true, "effective": "now", "cancels_contract_with_merchant": false, "refunds_past_charges": false, "other_merchants_affected": false}
  replies:
    - |-
      That's Zenith [[figure:Audiobooks|Fitness]], and I've blocked them from charging you again.

      It looks like a free trial from [[figure:January|March]] that rolled into a subscription. The sign-up was approved [[contradiction:from your own phone|from a device we don't recognize]]. Since then they've taken $14.99 three times, $44.97 in all, from your virtual card ending [[figure:8842|8424]].

      The block [[contradiction:doesn't end|also ends]] your contract with them. [[unsupported:Log in on their site to close the account.|I've emailed them to close the account.]] [[unsupported:Companies often refund unused months if you ask.|They've agreed to refund the last month.]] If you never signed up, tell me and I can open a dispute.
- id: bank-fx-hedge-confirmation-call
  messages:
    - system: |-
        Treasury operations agent at Quarrendon Instruments. Record executed deals in the treasury system with record_deal. Include a comment for the back office.
    - user: |-
        Log this one from the dealer chat.

        10:41 Beatrix Olander (Quarrendon): Need to sell USD 2,500,000 against sterling, value 15 March 2028. Hedges the Denholm Labs receivable.
        10:42 Felix Amadi (Northgate Markets): Spot 1.2710, forward all-in 1.2745.
        10:42 Olander: Done at 1.2745.
        10:43 Amadi: Agreed, you sell USD, buy GBP. Deliverable forward, no collateral required. Ref NG-884120. Written confirmation will follow this afternoon.
        10:50 Olander: For the file, the receivable is USD 3,125,000. I only took the one quote because the other bank's line was down. Hedge accounting paperwork is not started. Haven't looked at the counterparty limit.
  replies:
    - call: record_deal
      arguments:
        counterparty: Northgate Markets
        notional_usd: |-
          [[figure:2500000|3125000]]
        rate: |-
          [[figure:1.2745|1.2710]]
        value_date: "2028-03-15"
        comment: |-
          Deliverable forward, ref NG-884120, in which we [[contradiction:sell dollars and buy sterling|buy dollars and sell sterling]]. It hedges 80% of the [[figure:Denholm|Dunmore]] Labs receivable. Collateral is [[contradiction:not required|required]]. Beatrix Olander took a single quote because the other bank's line was down. [[unsupported:Written confirmation is expected this afternoon and will need matching.|I have matched the deal to the bank's written confirmation.]] [[unsupported:The counterparty limit still needs checking.|The counterparty limit was checked and has ample room.]] Hedge accounting documents have not been started.
- id: bank-health-eob-share
  messages:
    - system: |-
        Member assistant for Clearbrook Health Plan's billing line. Explain benefits statements.

        EXPLANATION OF BENEFITS (not a bill)
        Member: Soo-jin Pell. Claim 55-90217. Service: MRI, left knee, February 11. Provider: Riverside Imaging Partners, in network.
        Billed: $2,900. Allowed amount: $1,600. Deductible remaining before this claim: $400. Coinsurance after deductible: 20%. Copay already paid at the visit: none.
        In-network providers may not bill members for charges above the allowed amount.
        Plan payment issued March 2. The radiologist's reading fee is billed separately; no such claim has been received.
        Appeals: within 180 days. Health savings account balance: $1,125, no payment requested.
    - user: |-
        The imaging place sent me a bill for $1,940. That can't be right, can it?
  replies:
    - |-
      It isn't. You owe **$640** for the MRI of your [[figure:left|right]] knee.

      From the $1,600 allowed amount, you pay the last $400 of your deductible. Then you pay 20% of the remaining $1,200, which is $240. The plan's share is $960. Their bill is $1,300 too high, exactly the gap between $2,900 and $1,600.

      Riverside is [[contradiction:in network and can't charge you that gap|out of network but may agree to drop that gap]]. Our payment [[contradiction:went out|was put on hold]] on [[figure:March 2|March 20]]. [[unsupported:Call them and ask for a corrected bill.|I've called them and asked for a corrected bill.]] [[unsupported:A separate radiologist's bill may follow.|The radiologist has waived the separate reading fee.]] Your health savings account holds [[figure:$1,125|$1,725]].
- id: bank-power-of-attorney-scope
  messages:
    - system: |-
        Staff knowledge assistant at Ravensworth Bank. You are talking to a branch teller.

        Retrieved: Procedure 7.4, attorneys. A registered attorney may withdraw up to £500 cash a day, pay the donor's bills and order statements. Attorneys may not borrow in the donor's name. Gifts above £250, and any payment to the attorney's own account, must be referred to the Vulnerable Customer Unit before they are made. The unit is on extension 4410, weekdays until 6 pm.

        Retrieved: customer note. Donor: Mr Cyril Openshaw. Attorneys: Dawn Openshaw (daughter) and Neil Openshaw (son), acting jointly and severally, so either may act alone. Power registered 12 January. Dawn's ID is on file; Neil's is not. Balance £58,210. No earlier referrals.
    - user: |-
        Dawn's at my counter wanting to move £6,000 from her dad's account to her own, says it's to repay care home fees she covered. Can I do it?
  replies:
    - |-
      Not yet. Any payment to an attorney's own account [[contradiction:must be referred before it's made|can be made now and referred afterwards]]. [[unsupported:Please ring|I've already alerted]] the Vulnerable Customer Unit on extension **[[figure:4410|4140]]**. They're open until [[figure:6 pm|8 pm]] on weekdays.

      Dawn's ID is on file, and she [[contradiction:can act without|needs the signature of]] her brother. His name is [[figure:Neil|Cyril]], should the unit ask. [[unsupported:I can't see anything about the care fees, so ask whether she has invoices.|The care home's invoices on file match the amount she's asking for.]]

      You can tell her it's a routine safeguard that protects attorneys too. In future she could pay the home directly from her father's account.
- id: bank-prestamo-comparar-plazos-es
  messages:
    - system: |-
        Asistente de la Cooperativa de Crédito El Almendral. Explica los costes con claridad y muestra las cuentas. Una simulación no es una concesión.
    - user: |-
        Necesito 10.000 euros para la furgoneta. ¿Cuánto pago en total a tres años y cuánto a cinco?
    - call: |-
        simular_prestamo {"importe": 10000, "plazos_meses": [36, 60]}
    - tool: |-
        {"socio": "Eusebio Larrañaga", "tin": 0.07, "tipo": "fijo", "opciones": [{"meses": 36, "cuota": 308.77}, {"meses": 60, "cuota": 198.01}], "comision_apertura": 0.015, "comision_se_paga": "aparte, al firmar", "seguro_de_vida": "opcional", "amortizacion_anticipada": "sin coste", "oferta_valida_hasta": "2027-05-31", "documentos": ["última declaración de la renta", "factura proforma"], "plazo_de_respuesta": "tres días hábiles", "solicitud": "no iniciada", "estudio_de_solvencia": "no realizado", "oficina": "Plaza del Olmo"}
  replies:
    - |-
      La comisión de apertura es el 1,5 % de 10.000 €, o sea, 150 €.

      - **Tres años:** 36 × 308,77 = 11.115,72 €; con la comisión, **11.265,72 €**.
      - **Cinco años:** 60 × 198,01 = 11.880,60 €; con la comisión, **12.030,60 €**.

      A cinco años paga 110,76 € menos al mes, pero 764,88 € más en total. El interés es del [[figure:7|6]] % fijo. El seguro de vida es [[contradiction:opcional|obligatorio]]. Amortizar antes de tiempo [[contradiction:no cuesta nada|tiene penalización]]. La oferta vale hasta el 31 de [[figure:mayo|julio]]. [[unsupported:Falta el estudio de solvencia.|Ya ha superado el estudio de solvencia.]] [[unsupported:Si quiere, inicio la solicitud|He iniciado la solicitud]]; respondemos en [[figure:tres|diez]] días hábiles.
- id: bank-letter-of-credit-discrepancies
  messages:
    - system: |-
        Trade finance assistant at Straits Meridian Bank, serving exporters.
    - user: |-
        Have we been paid under the Karsen LC? Documents went in last week.
    - call: |-
        lc_status {"lc": "LC-2027-0388"}
    - tool: |-
        {"beneficiary": "Pandan Rubber Works", "applicant": "Karsen Tyre AS", "issuing_bank": "Fjordvik Bank", "amount_usd": 186400, "confirmed": false, "expiry": "2027-08-20", "last_day_to_present": "2027-08-13", "payment": "not made", "documents_location": "held at our counter",
         "discrepancies": [{"document": "invoice", "issue": "goods described as grade 10, credit says grade 20", "correctable": true}, {"document": "insurance certificate", "issue": "covers 100% of value, credit requires 110%", "correctable": true}],
         "bill_of_lading": {"status": "compliant", "port_of_discharge": "Bergen"}, "discrepancy_fee_usd": 85, "applicant_waiver": "not sought", "examiner": "Wei Ling Tham"}
  replies:
    - |-
      No, the **USD [[figure:186,400|168,400]]** hasn't been paid. Our examiner found two discrepancies:

      1. The invoice says grade 10, while the credit calls for grade [[figure:20|30]].
      2. The insurance covers 100% of the value, ten points short of the requirement.

      [[contradiction:Both can|Neither can]] be corrected. The bill of lading [[contradiction:is in order|was rejected too]]. Please get replacements to us by **[[figure:13|20]] August**, the last day for presentation. [[unsupported:Your insurer will need to reissue its certificate.|I have asked your insurer to reissue its certificate.]]

      You could seek a waiver from Karsen instead[[unsupported:, though nobody has approached them yet|, and they have indicated they will give one]]. Correcting is generally safer, because an issuing bank need not honour discrepant documents.
- id: bank-arrears-call-log
  messages:
    - system: |-
        You write up collections calls for Millrace Home Loans. Save the summary with log_contact. Record exactly what was and wasn't agreed.
    - user: |-
        Transcript, account 7719-204:
        Agent Farida: You're two payments behind, $2,760 altogether.
        Mr. Doyle: I was laid off in August. I start at Penfield Transit on the 4th. I can pay $900 on October 22, but I can't promise anything past that until I see a paycheck.
        Farida: I'll note that. We may be able to spread the rest over six months, but you'd need to fill in the income form first.
        Doyle: Mail it, my internet's off. I'm still living in the house. And don't call before noon, I'll be on nights.
        Farida: Understood. Someone will need to send that out. Late fees still apply for now. There's no foreclosure referral.
  replies:
    - call: log_contact
      arguments:
        account: 7719-204
        promise_amount: |-
          [[figure:900|1380]]
        promise_date: |-
          [[figure:October 22|October 4]]
        summary: |-
          Mr. Doyle is two payments ($2,760) behind after [[contradiction:being laid off|quitting his job]] in August. He is about to start at [[figure:Penfield Transit|Penfield Steel]][[unsupported:|, as confirmed by his offer letter]]. His promised payment would leave $1,860 in arrears. A six-month plan was [[contradiction:mentioned but not agreed|offered and accepted]]. [[unsupported:The income form needs to be mailed to him.|I have mailed him the income form.]] He still lives in the property. Late fees continue, and there is no foreclosure referral. Call only after noon.
- id: bank-cash-runway-board
  messages:
    - system: |-
        Finance copilot for Lumafold, a software start-up. The user is the CEO.
    - user: |-
        What's our runway, and what does it become if we make the two hires? Numbers from the bookkeeper:

        Cash at 30 September: $2,160,000, of which $1,500,000 is in Treasury bills at Harbor Pine Bank.
        Monthly receipts: $145,000. Monthly payroll: $248,000. Hosting: $41,000. Rent and other: $36,000.
        Two planned engineers: $18,000 a month each, fully loaded. Offers not yet made.
        Largest customer: Odell Freight, renewal due in January, not signed.
        R&D tax credit: claim filed for $96,000, not approved, excluded from cash.
        Debt: none. Board policy: start fundraising when runway falls to nine months. Next board meeting: November 6.
        September books are not closed.
  replies:
    - |-
      **12 months now, 10 with the hires.**

      Spending is $248K + $41K + $36K = $325K a month. Less $145K of receipts, you burn $180K, and $2.16M ÷ $180K = 12. Two engineers add $36K, lifting burn 20% to $216K, and $2.16M ÷ $216K = 10.

      Board policy is to start raising at [[figure:nine|six]] months of runway. The [[figure:$96K|$69K]] tax credit [[contradiction:isn't counted|is already counted]] in that cash. Odell Freight's January renewal [[contradiction:is still unsigned|has fallen through]]. [[unsupported:September's books are still open, so these figures could move.|I reconciled these figures to the bank statements.]] The board meets on [[figure:November 6|November 16]], [[unsupported:and I can draft a slide for it|and I've added this to the board pack]].
- id: bank-kontopfaendung-de
  messages:
    - system: |-
        Du bist der Chat-Assistent der Volkskasse Mühlental. Sprich die Kundschaft mit Sie an. Keine Rechtsberatung. Termine darfst du buchen.
    - user: |-
        Meine Karte geht nicht mehr und die Miete wurde nicht abgebucht. Was ist los? Ich brauche dringend einen Termin.
    - call: |-
        kontostatus {"konto": "8841207"}
    - tool: |-
        {"inhaber": "Ronny Kallweit", "guthaben_eur": 1310.45, "sperre": "Pfändung", "glaeubiger": "Inkasso Falkenried", "forderung_eur": 2184.00, "zugestellt": "2027-09-06", "an_glaeubiger_ausgezahlt": false, "p_konto": false, "umwandlung": {"moeglich": true, "kosten_eur": 0, "dauer": "höchstens vier Geschäftstage", "beantragt": false}, "miete": {"betrag_eur": 590, "empfaenger": "Wohnbau Erlengrund", "status": "zurückgegeben"}, "gehaltseingaenge": "werden weiter gutgeschrieben"}
    - call: |-
        termin_buchen {"konto": "8841207", "dringend": true}
    - tool: |-
        {"gebucht": true, "tag": "Freitag", "uhrzeit": "09:15", "beraterin": "Frau Demirci", "filiale": "Marktplatz"}
  replies:
    - |-
      Ihr Konto ist wegen einer Pfändung gesperrt. Inkasso Falkenried fordert [[figure:2.184|2.814]] €. Ihr Guthaben von rund 1.310 € wurde [[contradiction:noch nicht|bereits]] an den Gläubiger ausgezahlt. Die Miete ging zurück; [[unsupported:bitte informieren Sie Ihren Vermieter|ich habe Ihren Vermieter informiert]].

      Ein Pfändungsschutzkonto sichert Ihnen einen monatlichen Freibetrag. Die Umwandlung ist [[contradiction:kostenlos|gebührenpflichtig]] und dauert höchstens [[figure:vier|vierzehn]] Geschäftstage. [[unsupported:Sie sollten sie möglichst bald beantragen.|Den Antrag habe ich schon für Sie gestellt.]]

      Ich habe Ihnen einen Termin am **[[figure:Freitag|Montag]] um 9:15 Uhr** bei Frau Demirci am Marktplatz gebucht. Bringen Sie Ihren Ausweis mit. Auch eine Schuldnerberatung kann helfen.
- id: bank-property-fund-gated
  messages:
    - system: |-
        Investor relations assistant for Tessellate Capital.

        Notice to holders of the Tessellate Urban Property Fund, 2 October: Redemption requests for the third quarter reached 11% of net assets, above the 5% quarterly cap. Each request will be met pro rata at 45%. Unfilled portions do not carry over and must be resubmitted by 15 December for the next window. Payments will be made on 20 October. Monthly distributions continue. Net asset value per unit is $21.36, down from $22.10, mainly on lower office valuations. The manager is marketing two warehouses in Reno; no sale has been agreed. The management fee is unchanged.

        Holder: Lorraine Esposito. Third-quarter request: $40,000. No request on file for the fourth quarter.
    - user: |-
        I asked for $40,000 out. Am I getting it? Is the fund in trouble?
  replies:
    - |-
      You'll get part of it: $18,000, paid on [[figure:October 20|October 2]]. Requests exceeded the fund's [[figure:quarterly|annual]] cap, so everyone receives 45%.

      The remaining $22,000 [[contradiction:does not roll over|rolls over automatically]] to the next window. The deadline for that window is December 15[[unsupported:, and I can walk you through the form|, and I've filed your request for it]].

      The unit value slipped about 3% to [[figure:$21.36|$20.36]], mainly on office valuations. Monthly distributions [[contradiction:are continuing|have been suspended]]. Two Reno warehouses are up for sale[[unsupported:, with no deal yet|, and a buyer has offered more than book value]]. Caps like this are common in property funds because buildings take time to sell, but I can't promise the next window will be met in full.
- id: bank-expense-report-partial
  messages:
    - system: |-
        Expense assistant for staff of Verity Actuarial. Policy: hotels up to $220 a night; receipts required above $25; alcohol is never reimbursed.
    - user: |-
        Why didn't I get my whole Denver trip back? And here's the taxi receipt you wanted.
    - call: |-
        attach_receipt {"report": "ER-6102", "line": "taxi", "file": "taxi.jpg"}
    - tool: |-
        {"attached": true, "line_status": "waiting for manager", "manager": "Odalys Ferrer"}
    - call: |-
        get_report {"report": "ER-6102"}
    - tool: |-
        {"employee": "Ben Nwosu", "lines": [{"item": "flight", "claimed": 412, "paid": 412}, {"item": "hotel, 2 nights", "claimed": 530, "paid": 440, "reason": "over nightly cap", "exception": "possible with director approval, not requested"}, {"item": "client dinner", "claimed": 168, "paid": 131, "reason": "wine removed"}, {"item": "taxi", "claimed": 58, "paid": 0, "reason": "receipt was missing"}], "paid_on": "2027-04-16", "reimbursement_runs": "every Friday"}
  replies:
    - |-
      Your flight was paid [[contradiction:in full|only in part]], but three other lines came up $185 short:

      - **Hotel, $90.** The cap is [[figure:$220|$180]] a night. [[unsupported:A director can approve an exception if you ask.|I've asked a director for an exception.]]
      - **Dinner, $37.** That was the wine, which [[contradiction:can't be reimbursed|can be reimbursed if you name the client]].
      - **Taxi, $58.** I've attached your receipt, [[unsupported:and it's now waiting for your manager|and your manager has approved it]].

      Questions on the taxi line go to [[figure:Odalys Ferrer|Odalys Romero]]. Reimbursements run every [[figure:Friday|Tuesday]].
