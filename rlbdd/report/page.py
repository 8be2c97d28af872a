def render_report(*a):
    return ""
