"""The records that a task's `check` may count, as queries over Gitea's tables."""

RECORDS = {
    "issue": """
        SELECT issue.id, repository.name AS repository, issue.name AS title,
            issue.content AS body, issue.is_closed AS closed,
            (SELECT GROUP_CONCAT(name, ', ') FROM (
                SELECT label.name FROM issue_label JOIN label ON label.id = label_id
                WHERE issue_id = issue.id ORDER BY label.name
            )) AS labels
        FROM issue JOIN repository ON repository.id = issue.repo_id
        WHERE NOT issue.is_pull
    """,
    # Events, such as closing, are comments of other types.
    "comment": """
        SELECT comment.id, issue.name AS issue, comment.content AS body
        FROM comment JOIN issue ON issue.id = comment.issue_id
        WHERE comment.type = 0
    """,
    "repository": "SELECT id, name, description, is_private AS private FROM repository",
    "milestone": """
        SELECT milestone.id, repository.name AS repository, milestone.name AS title,
            milestone.content AS description, milestone.is_closed AS closed
        FROM milestone JOIN repository ON repository.id = milestone.repo_id
    """,
    "release": """
        SELECT made.id, repository.name AS repository, made.tag_name AS tag, made.title,
            made.is_draft AS draft, made.is_prerelease AS prerelease
        FROM "release" made JOIN repository ON repository.id = made.repo_id
        WHERE NOT made.is_tag
    """,
}
