import Testing

/// What depends on the story's locale or its clock, and the formatters that Foundation has only on Apple's systems.
struct StoryLocaleTests {
    @Test(arguments: [
        ("en", "en_US 1,234.5 June 15, 2024 1 $5.00"), ("de", "de_DE 1.234,5 15. Juni 2024 2 5,00 €"),
        ("en-GB", "en_GB 1,234.5 15 June 2024 2 £5.00"),
    ])
    func formattingFollowsTheStory(locale: String, expected: String) {
        let source = """
            print(
                Locale.current.identifier, 1234.5.formatted(), Date.now.formatted(date: .long, time: .omitted),
                Calendar.current.firstWeekday, NumberFormatter.localizedString(from: 5, number: .currency))
            """
        #expect(FoundationRun(source, locale: locale).lines == [expected])
    }

    @Test func aRelativeTimeCountsFromTheFixedPresent() {
        let source = """
            let formatter = RelativeDateTimeFormatter()
            print(formatter.localizedString(for: Date() - 7200, relativeTo: .now))
            formatter.dateTimeStyle = .named
            print(formatter.localizedString(fromTimeInterval: 86_400))
            print(Date(timeIntervalSinceNow: -3 * 86_400).formatted(.relative(presentation: .named)))
            """
        #expect(FoundationRun(source).lines == ["2 hours ago", "tomorrow", "3 days ago"])
        #expect(FoundationRun(source, locale: "de").lines == ["vor 2 Stunden", "morgen", "vor 3 Tagen"])
    }

    @Test func aDateFormatterNamesNearbyDaysAndTakesItsOwnSymbols() {
        let source = """
            let formatter = DateFormatter()
            formatter.dateStyle = .medium
            formatter.timeStyle = .short
            formatter.doesRelativeDateFormatting = true
            for days in [0.0, -1, -2] { print(formatter.string(from: Date() + days * 86_400)) }
            formatter.dateFormat = "h:mma"
            formatter.amSymbol = "am"
            print(formatter.string(from: .now))
            """
        #expect(
            FoundationRun(source).lines == [
                "Today at 9:41 AM", "Yesterday at 9:41 AM", "Jun 13, 2024 at 9:41 AM", "9:41am",
            ])
    }

    @Test(arguments: [
        ("", "1:02:05"), ("$0.allowedUnits = [.minute, .second]", "62:05"),
        ("$0.unitsStyle = .abbreviated", "1h 2m 5s"),
        ("$0.unitsStyle = .full; $0.maximumUnitCount = 2", "1 hour, 2 minutes"),
        ("$0.unitsStyle = .short; $0.allowedUnits = [.day, .hour, .minute]", "1 hr, 2 min"),
        ("$0.zeroFormattingBehavior = .pad; $0.allowedUnits = [.hour, .minute, .second]", "01:02:05"),
    ])
    func aLengthOfTimeIsWrittenInTheAllowedUnits(settings: String, expected: String) {
        let source = """
            let formatter = DateComponentsFormatter()
            [formatter].forEach { _ = $0; \(settings) }
            print(formatter.string(from: 3725) ?? "")
            """
        #expect(FoundationRun(source).lines == [expected])
    }

    @Test func aMeasurementIsWrittenInTheRegionsUnits() {
        let source = """
            let run = Measurement(value: 5, unit: UnitLength.kilometers)
            print(run.formatted(), run.formatted(.measurement(width: .wide, usage: .asProvided)))
            let formatter = MeasurementFormatter()
            formatter.numberFormatter.maximumFractionDigits = 0
            print(formatter.string(from: Measurement(value: 20, unit: UnitTemperature.celsius)))
            """
        #expect(FoundationRun(source).lines == ["3.1 mi 5 kilometers", "68°F"])
        #expect(FoundationRun(source, locale: "de").lines == ["5 km 5 Kilometer", "20 °C"])
    }

    @Test func markdownKeepsItsWords() {
        let source = """
            let text = try AttributedString(markdown: "**Bold**, _slanted_ snake_case_name and a [link](app://a)")
            print(String(text.characters))
            """
        #expect(FoundationRun(source).lines == ["Bold, slanted snake_case_name and a link"])
    }

    @Test func aPredicateMatchesAWholeString() {
        let source = #"""
            let predicate = NSPredicate(format: "SELF MATCHES %@", "\\w+@\\w+")
            print(predicate.evaluate(with: "al@home"), predicate.evaluate(with: "al@home!"))
            if NSPredicate(format: "age > 3").evaluate(with: 1) {}
            """#
        let run = FoundationRun(source)
        #expect(run.lines == ["true false"])
        #expect(run.guesses.map(\.name) == ["NSPredicate"])
    }

    @Test func aListIsChangedByOffsets() {
        let source = """
            var letters = ["a", "b", "c", "d"]
            letters.move(fromOffsets: [0, 1], toOffset: 3)
            print(letters.joined())
            letters.remove(atOffsets: [0, 3])
            print(letters.joined(), IndexPath(row: 2, section: 1))
            """
        #expect(FoundationRun(source).lines == ["cabd", "ab [1, 2]"])
    }

    @Test func aTransformMovesPointsAndRectangles() {
        let source = """
            let transform = CGAffineTransform(translationX: 10, y: 0).scaledBy(x: 2, y: 3)
            print(CGPoint(x: 1, y: 1).applying(transform), CGRect(x: 0, y: 0, width: 1, height: 1).applying(transform))
            print(CGPoint(x: 12, y: 3).applying(transform.inverted()))
            """
        #expect(FoundationRun(source).lines == ["(12.0, 3.0) (10.0, 0.0, 2.0, 3.0)", "(1.0, 1.0)"])
    }
}
