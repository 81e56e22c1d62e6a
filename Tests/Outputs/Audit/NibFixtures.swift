import StoryboxAudit
import StoryboxStory

/// Small Interface Builder documents, saved for a screen of 375 × 667 pt.
enum Nib {
    static let body = "<fontDescription key='fontDescription' style='UICTFontTextStyleBody'/>"
    static let fixed = "<fontDescription key='fontDescription' type='system' pointSize='17'/>"

    static func document(_ objects: String) -> String {
        """
        <document toolsVersion="22505" targetRuntime="iOS.CocoaTouch"><device id="retina4_7"/>
        <objects>\(objects)</objects></document>
        """
    }

    static func frame(x: Int = 0, y: Int = 0, _ width: Int, _ height: Int) -> String {
        "<rect key='frame' x='\(x)' y='\(y)' width='\(width)' height='\(height)'/>"
    }

    static func label(
        _ text: String, id: String = "a", _ attributes: String = "", in frame: String = frame(y: 100, 300, 200),
        with children: String = body
    ) -> String {
        "\n<label id='\(id)' text='\(text)' textAlignment='natural' adjustsFontSizeToFit='NO' \(attributes)>"
            + "\(frame)\(children)</label>"
    }

    static func outlet(_ name: String, to id: String) -> String {
        "<connections><outlet property='\(name)' destination='\(id)' id='o'/></connections>"
    }

    static func comment(_ text: String) -> String {
        "<attributedString key='userComments'><fragment content='\(text)'/></attributedString>"
    }

    static func screen(_ subviews: String, with children: String = "") -> String {
        document("<view id='root'>\(frame(375, 667))<subviews>\(subviews)</subviews>\(children)</view>")
    }
}

@MainActor
func nibReport(_ document: String, german: String? = nil) -> MergedFindings {
    var files = ["App/Base.lproj/Fare.xib": document]
    files["App/de.lproj/Fare.strings"] = german
    return report(of: files)
}

extension MergedFindings {
    func entries(of rule: AuditRule) -> [StoryFinding] { entries.filter { $0.finding.rule == rule } }

    /// What the rules that are asked for say, or else those about room.
    func lines(_ rule: AuditRule? = nil) -> [String] {
        entries.map(\.finding).filter { rule == nil ? $0.rule.isAboutRoom : $0.rule == rule }
            .map { "\($0.severity): \($0.summary)" }
    }
}
