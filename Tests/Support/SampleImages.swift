import FoundationEssentials
import StoryboxCatalog
import StoryboxStandardFormats
import StoryboxSupport

/// One image in each format: 128 by 64, red on the left and blue on the right. Pillow encoded the PNG and the JPEG.
package enum SampleImages {
    package static let png: [UInt8] = decoded(
        """
        iVBORw0KGgoAAAANSUhEUgAAAIAAAABACAMAAADlCI9NAAACplBMVEUAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAzAABmAACZ
        AADMAAD/AAAAMwAzMwBmMwCZMwDMMwD/MwAAZgAzZgBmZgCZZgDMZgD/ZgAAmQAzmQBmmQCZmQDMmQD/mQAAzAAzzABmzACZzADMzAD/zAAA
        /wAz/wBm/wCZ/wDM/wD//wAAADMzADNmADOZADPMADP/ADMAMzMzMzNmMzOZMzPMMzP/MzMAZjMzZjNmZjOZZjPMZjP/ZjMAmTMzmTNmmTOZ
        mTPMmTP/mTMAzDMzzDNmzDOZzDPMzDP/zDMA/zMz/zNm/zOZ/zPM/zP//zMAAGYzAGZmAGaZAGbMAGb/AGYAM2YzM2ZmM2aZM2bMM2b/M2YA
        ZmYzZmZmZmaZZmbMZmb/ZmYAmWYzmWZmmWaZmWbMmWb/mWYAzGYzzGZmzGaZzGbMzGb/zGYA/2Yz/2Zm/2aZ/2bM/2b//2YAAJkzAJlmAJmZ
        AJnMAJn/AJkAM5kzM5lmM5mZM5nMM5n/M5kAZpkzZplmZpmZZpnMZpn/ZpkAmZkzmZlmmZmZmZnMmZn/mZkAzJkzzJlmzJmZzJnMzJn/zJkA
        /5kz/5lm/5mZ/5nM/5n//5kAAMwzAMxmAMyZAMzMAMz/AMwAM8wzM8xmM8yZM8zMM8z/M8wAZswzZsxmZsyZZszMZsz/ZswAmcwzmcxmmcyZ
        mczMmcz/mcwAzMwzzMxmzMyZzMzMzMz/zMwA/8wz/8xm/8yZ/8zM/8z//8wAAP8zAP9mAP+ZAP/MAP//AP8AM/8zM/9mM/+ZM//MM///M/8A
        Zv8zZv9mZv+ZZv/MZv//Zv8Amf8zmf9mmf+Zmf/Mmf//mf8AzP8zzP9mzP+ZzP/MzP//zP8A//8z//9m//+Z///M//////91g91EAAAAP0lE
        QVR42u3OMQEAAAgDoDWwfxmzGWKHDyQgU9pSBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBL4DByd40LVin+cYAAAAAElFTkSuQmCC
        """)

    package static let jpeg: [UInt8] = decoded(
        """
        /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgMCAgMDAwMEAwMEBQgFBQQEBQoHBwYIDAoMDAsKCwsNDhIQDQ4RDgsLEBYQERMUFRUVDA8X
        GBYUGBIUFRT/2wBDAQMEBAUEBQkFBQkUDQsNFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBT/wAAR
        CABAAIADASIAAhEBAxEB/8QAFgABAQEAAAAAAAAAAAAAAAAAAAcI/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/EABYBAQEBAAAAAAAAAAAAAAAA
        AAAJB//EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/AM6AMMVTAAAAAAQIBcZHQAAAAABfQEOViwAAAAAECAXGR0AAAAAAX0BD
        lYsAAAAABAgFxkdAAAAAAF9AQ5WLAAAAAAQIBcZHQAAAAAB//9k=
        """)

    package static let svg: [UInt8] = Array(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="128" height="64">\
        <rect width="64" height="64" fill="red"/><rect x="64" width="64" height="64" fill="blue"/></svg>
        """.utf8)

    package static let pdf: [UInt8] = Array(
        """
        %PDF-1.4
        1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
        2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
        3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 128 64] /Contents 4 0 R >> endobj
        4 0 obj << /Length 52 >> stream
        1 0 0 rg 0 0 64 64 re f 0 0 1 rg 64 0 64 64 re f
        endstream endobj
        trailer << /Root 1 0 R /Size 5 >>
        %%EOF
        """.utf8)

    /// The files of an image set that is called `flag`.
    /// - Parameter intent: `template` or `original`.
    package static func set(_ bytes: [UInt8], intent: String? = nil) -> [String: [UInt8]] {
        let properties = intent.map { #", "properties": {"template-rendering-intent": "\#($0)"}"# } ?? ""
        let contents = #"{"images": [{"filename": "flag.img", "idiom": "universal"}]\#(properties)}"#
        return [
            "Assets.xcassets/flag.imageset/Contents.json": Array(contents.utf8),
            "Assets.xcassets/flag.imageset/flag.img": bytes,
        ]
    }

    private static func decoded(_ base64: String) -> [UInt8] {
        Array(Data(base64Encoded: base64, options: .ignoreUnknownCharacters) ?? Data())
    }
}

extension Catalog {
    /// A project in memory, with files of text and others.
    package init(_ texts: [String: String], besides others: [String: [UInt8]]) {
        let files = others.merging(texts.mapValues { Array($0.utf8) }) { _, text in text }
        self.init(files: MemoryFiles(bytes: files), path: .root)
    }
}
