import StoryboxEvaluator

extension LibraryModule {
    /// Foundation as interface code uses it. Every file sees it, since SwiftUI and UIKit bring it with them.
    ///
    /// Much of it is written in Swift that is itself evaluated. There, `private` hides a member from programs but not
    /// from the library's other types, since the evaluator counts the whole library as one file.
    package static var foundation: [LibraryModule] {
        var module = LibraryModule(
            "Foundation", declarations: foundationParts.flatMap { $0.declarations },
            globals: foundationParts.flatMap { $0.globals })
        module.otherNames = ["CoreFoundation", "CoreGraphics", "Darwin", "ObjectiveC", "os", "OSLog"]
        return [module]
    }

    private static var foundationParts: [any LibraryPart.Type] {
        [
            Objects.self, DynamicDispatch.self, ErrorTypes.self, Identifiers.self,
            MathsLibrary.self, GeometryTypes.self,
            StringAdditions.self, StringObjects.self, CharacterSets.self, FormatStrings.self, Scanners.self,
            TextTransforms.self,
            DataValues.self, URLs.self, URLParts.self, Bundles.self,
            Locales.self, LocalizedStrings.self,
            Dates.self, TimeZones.self, Calendars.self, CalendarFields.self,
            Decimals.self, BoxedNumbers.self, Measurements.self, MeasurementUnits.self,
            LocaleFormatting.self, FormatStyles.self, DateFormatters.self, DateStyles.self, ISODates.self,
            RelativeTimes.self,
            DurationStyles.self, DurationFormatters.self, NumberFormatters.self, NumberStyles.self, ByteCounts.self,
            SwiftRegexes.self, RegularExpressions.self, OffsetRanges.self, AttributedStrings.self,
            AttributedObjects.self,
            CodingProtocols.self, DecodingContainers.self, EncodingContainers.self, DocumentCoders.self,
            IndexCollections.self, SortComparators.self, StoredDefaults.self, NotificationCenters.self,
            HostProcess.self,
        ]
    }
}
